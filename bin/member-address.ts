import { Argument } from "commander";
import { emailSchema } from "#domain/input/schemas.ts";
import { UserError } from "#local/user-error.ts";

export function emailArgument(): Argument {
  return new Argument("<email>", "the address that they sign in with").argParser((typed) => {
    const email = emailSchema.safeParse(typed).data;
    if (!email) throw new UserError(`${typed} is not an e-mail address.`);
    return email;
  });
}

export function noSuchAccount(email: string): UserError {
  return new UserError(`No account has the address ${email}. Its owner must sign up first.`);
}
