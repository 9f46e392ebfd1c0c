import { Command } from "commander";
import { smokeTest } from "#bin/smoke.ts";
import { UserError } from "#local/user-error.ts";

async function smoke(typed: string, { commit }: { commit?: string }): Promise<void> {
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed))
    throw new UserError(`${typed} is not a site's address. Begin it with https:// or http://.`);
  await smokeTest(new URL(typed).origin, commit);
}

export const smokeCommand = new Command("smoke")
  .description("check a running site, without changing it")
  .argument("<url>", "such as http://localhost:3000")
  .option("--commit <hash>", "fail unless the site runs this commit, given whole or by its start")
  .addHelpText("after", "\nIt sends only GET requests, and needs no credentials.")
  .action(smoke);
