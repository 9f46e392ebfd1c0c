import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

function isAnothersClaim(name) {
  const pid = Number(/^claim-(\d+)$/.exec(name)?.[1]);
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    // A file whose tests are all skipped ends without giving its stack back.
    return false;
  }
}

/**
 * One of these stacks, which no other test file is using. VITEST_POOL_ID cannot choose it, because
 * two workers can be given the same id just after another project has finished.
 */
export async function claimStack(stacks) {
  for (;;) {
    for (const stack of stacks) {
      const folder = stack.settings.DATA_DIR;
      const claim = join(folder, `claim-${process.pid}`);
      const release = () => rmSync(claim);
      writeFileSync(claim, "");
      if (!readdirSync(folder).some(isAnothersClaim)) return { ...stack, release };
      release();
    }
    await sleep(Math.random() * 100);
  }
}
