import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Command, Option } from "commander";
import { STAGES, type Stage } from "#domain/deployment/environment.ts";
import { fromRoot } from "#lib/paths.ts";
import { loadSettings, type Settings, SettingsError } from "#lib/settings.ts";
import { UserError } from "#local/user-error.ts";

type Options = { env: Stage; settings?: string };

function read(stage: Stage, file: string | undefined): Settings {
  try {
    return loadSettings(stage, file);
  } catch (error) {
    throw error instanceof SettingsError ? new UserError(error.message) : error;
  }
}

async function doctor({ env, settings }: Options): Promise<void> {
  // An installed package has no settings of its own, so the current folder comes first.
  const usual = `environments/${env}.json`;
  const file = settings ?? [resolve(usual), fromRoot(usual)].find((path) => existsSync(path));
  const { examine } = await import("#bin/doctor/examine.ts");
  await examine(read(env, file), file ?? `The defaults, since there is no ${usual}`);
}

export const doctorCommand = new Command("doctor")
  .description("check an AWS account before or after a deploy, and say what to do next")
  .addOption(
    new Option("--env <stage>", "the environment to check").choices(STAGES).makeOptionMandatory(),
  )
  .option("--settings <file>", "in place of environments/<stage>.json")
  .addHelpText(
    "after",
    `
It checks the settings, credentials, region, CDK bootstrap, Lambda quota, mail
sender, model and Stripe keys. After a deploy, it also checks for reference data,
an administrator, a recent backup of the accounts and an unfinished restore. It
changes nothing, and pays for one model call of a few tokens. A failure makes the
exit code 1. A warning does not.`,
  )
  .action(doctor);
