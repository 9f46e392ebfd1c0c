import { Command } from "commander";
import { emailArgument, noSuchAccount } from "#bin/member-address.ts";
import { type TargetOptions, targetOption, withTarget } from "#bin/target.ts";

async function setRole(email: string, isAdmin: boolean, options: TargetOptions): Promise<void> {
  await withTarget(options, async () => {
    const { setAdministrator } = await import("#lambdas/accounts/cognito.ts");
    if (!(await setAdministrator(email, isAdmin))) throw noSuchAccount(email);
  });
}

export const adminCommand = new Command("admin").description("choose who moderates the site");

adminCommand
  .command("grant")
  .description("make a member an administrator")
  .addArgument(emailArgument())
  .addOption(targetOption())
  .action(async (email: string, options: TargetOptions) => {
    await setRole(email, true, options);
    console.log(`${email} is an administrator from their next sign-in.`);
  });

adminCommand
  .command("revoke")
  .description("end a member's rights as an administrator, at once")
  .addArgument(emailArgument())
  .addOption(targetOption())
  .action(async (email: string, options: TargetOptions) => {
    await setRole(email, false, options);
    console.log(`${email} is not an administrator.`);
  });
