import { DATA_SETS } from "#bin/data/sets.ts";
import { type Checklist, type Finding, pass, skip, warn } from "#bin/findings.ts";
import { withTarget } from "#bin/target.ts";
import type { Stage } from "#domain/deployment/environment.ts";
import { formatCount } from "#domain/text/quantities.ts";
import { REGION } from "#lib/settings.ts";
import { isDeployed, TRY_AGAIN } from "./clients.ts";

type SetName = keyof typeof DATA_SETS;

/** What the site lacks without each set. Null for one that has no free, national file. */
const WITHOUT: Record<SetName, string | null> = {
  places: "only the built-in places are known",
  schools: "listings show no nearby schools",
  addresses: "addresses are not completed or pinned",
  zones: "nobody can search by school zone",
  hazards: null,
  sales: null,
};

async function checkDataSet(name: SetName, stage: Stage): Promise<Finding> {
  const set = DATA_SETS[name];
  const status = await set.status();
  if (status) return pass(formatCount(status.count, set.noun));
  const lack = WITHOUT[name];
  if (!lack) return skip("Not loaded, and optional");
  return warn(`Not loaded, so ${lack}`, `verandah data import ${name} FILE --env ${stage}`);
}

async function checkAdministrators(stage: Stage): Promise<Finding> {
  const { administratorIds } = await import("#lambdas/accounts/cognito.ts");
  const { length } = await administratorIds();
  if (length > 0) return pass(`${length} appointed`);
  return warn(
    "None is appointed, so nobody sees reports or suspect listings",
    `Sign up on the site, then: verandah admin grant EMAIL --env ${stage}`,
  );
}

/** The steps that follow a first deploy. */
export async function examineSite(list: Checklist, stage: Stage): Promise<void> {
  let canBeRead = false;
  async function connect(): Promise<Finding> {
    if (!(await isDeployed(stage)))
      return skip("Not yet. Run this again afterwards, to check its data and administrators");
    process.env.AWS_REGION = REGION;
    canBeRead = await withTarget({ env: stage }, async () => true);
    return pass(`Running ${process.env.COMMIT}`);
  }
  await list.check("Deployed", connect, TRY_AGAIN);
  if (!canBeRead) return;
  for (const name of Object.keys(DATA_SETS) as SetName[])
    await list.check(`Data: ${name}`, () => checkDataSet(name, stage), TRY_AGAIN);
  await list.check("Administrators", () => checkAdministrators(stage), TRY_AGAIN);
  const { checkAccountBackups, checkRestore } = await import("./recovery.ts");
  await list.check("Account backups", () => checkAccountBackups(stage), TRY_AGAIN);
  await list.check("Scheduled jobs", checkRestore, TRY_AGAIN);
}
