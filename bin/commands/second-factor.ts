import { Command } from "commander";
import { emailArgument, noSuchAccount } from "#bin/member-address.ts";
import { requireData, type TargetOptions, targetOption, withTarget } from "#bin/target.ts";

async function remove(email: string, options: TargetOptions): Promise<void> {
  requireData(options);
  await withTarget(options, async () => {
    const { findUser } = await import("#lambdas/accounts/cognito.ts");
    const { removeSecondFactor } = await import("#lambdas/accounts/second-factor.ts");
    const user = await findUser(email);
    if (!user) throw noSuchAccount(email);
    if (!user.hasSecondFactor)
      return console.log(`${email} has no second factor. Nothing was changed.`);
    await removeSecondFactor(user.id);
    console.log(`${email} is signed out everywhere, and now signs in with a password alone.`);
  });
}

export const secondFactorCommand = new Command("second-factor").description(
  "help a member with two-step sign-in",
);

secondFactorCommand
  .command("remove")
  .description("turn it off for a member who has lost their phone, and sign them out everywhere")
  .addArgument(emailArgument())
  .addOption(targetOption())
  .addHelpText(
    "after",
    `
First make sure who is asking: afterwards the password, or the mailbox, opens the account.

Example:
  verandah second-factor remove mere@example.nz --env prod`,
  )
  .action(remove);
