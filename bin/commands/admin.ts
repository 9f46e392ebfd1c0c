import { Command } from "commander";
import { type TargetOptions, targetOption, withTarget } from "#bin/target.ts";
import { emailSchema } from "#domain/input/schemas.ts";
import { UserError } from "#local/user-error.ts";

async function setRole(typed: string, isAdmin: boolean, options: TargetOptions): Promise<string> {
  const email = emailSchema.safeParse(typed).data;
  if (!email) throw new UserError(`${typed} is not an e-mail address.`);
  await withTarget(options, async () => {
    const { setAdministrator } = await import("#lambdas/accounts/cognito.ts");
    if (!(await setAdministrator(email, isAdmin)))
      throw new UserError(`No account has the address ${email}. Its owner must sign up first.`);
  });
  return email;
}

export const adminCommand = new Command("admin").description("choose who moderates the site");

adminCommand
  .command("grant")
  .description("make a member an administrator")
  .argument("<email>", "the address that they sign in with")
  .addOption(targetOption())
  .action(async (typed: string, options: TargetOptions) => {
    const email = await setRole(typed, true, options);
    console.log(`${email} is an administrator from their next sign-in.`);
  });

adminCommand
  .command("revoke")
  .description("end a member's rights as an administrator, at once")
  .argument("<email>", "the address that they sign in with")
  .addOption(targetOption())
  .action(async (typed: string, options: TargetOptions) => {
    console.log(`${await setRole(typed, false, options)} is not an administrator.`);
  });
