import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** Tries until `attempt` stops throwing, since WebDriver itself waits for nothing. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

/** A driver's command can hang, and Selenium would wait for ever. */
export function within(ms, work) {
  const tooLate = new Error(`It was not done after ${ms / 1000} s`);
  return Promise.race([work, sleep(ms, null, { ref: false }).then(() => Promise.reject(tooLate))]);
}
