import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "./user-error.ts";

type Claim = { pid: number; origin: string };

function claimFile(dataDir: string): string {
  return join(dataDir, "running.json");
}

/** The stack that is using this directory now. A claim left behind by a kill does not count. */
export async function findRunningStack(dataDir: string): Promise<Claim | null> {
  try {
    const claim: Claim = JSON.parse(await readFile(claimFile(dataDir), "utf8"));
    if (claim.pid === process.pid) return null;
    process.kill(claim.pid, 0);
    // Process ids are reused, so also check that the stack answers.
    const answer = await fetch(`${claim.origin}/_local/stack`);
    return (await answer.json()).pid === claim.pid ? claim : null;
  } catch {
    return null;
  }
}

/** Claims the directory for this stack, and returns a function that releases it. */
export async function claimDataDir(dataDir: string, origin: string): Promise<() => Promise<void>> {
  const file = claimFile(dataDir);
  const claim = JSON.stringify({ pid: process.pid, origin } satisfies Claim);
  try {
    await mkdir(dataDir, { recursive: true });
    await writeFile(file, claim, { flag: "wx" });
  } catch (error) {
    if (
      (error as NodeJS.ErrnoException).code !== "EEXIST" ||
      (error as NodeJS.ErrnoException).path !== file
    ) {
      throw new UserError(`DATA_DIR ${dataDir} cannot be written to (${error}).`);
    }
    const other = await findRunningStack(dataDir);
    if (other) {
      throw new UserError(
        `${dataDir} is in use by the stack at ${other.origin} (process ${other.pid}). Stop that one, or set DATA_DIR to another folder.`,
      );
    }
    await writeFile(file, claim);
  }
  return () => rm(file, { force: true });
}
