import { DEMO_MEMBER, loadDemo } from "./demo.ts";
import { startScheduler } from "./functions/scheduler.ts";
import type { Settings } from "./settings.ts";
import { startStack } from "./stack.ts";

type Site = { url: string; welcome: string; stop: () => Promise<void> };

/** The stack as `verandah start` runs it: with demo data and the job schedules. */
export async function serveSite(settings: Settings): Promise<Site> {
  // A script that waits for `/api/health` must then find the demo's homes, so reads wait for them.
  let markLoaded = (): void => {};
  const loaded = new Promise<void>((resolve) => {
    markLoaded = resolve;
  });
  const stack = await startStack(settings, loaded);
  const { siteUrl, instances } = stack;
  instances.warm("visitor");
  const hasDemo = await loadDemo(stack, settings).catch(async (error: unknown) => {
    await stack.stop();
    throw error;
  });
  markLoaded();
  const stopScheduler = settings.SCHEDULES
    ? startScheduler((job) => instances.invoke("jobs", { job }))
    : undefined;
  const lines = [
    `\nVerandah is running at ${siteUrl}\n`,
    hasDemo && `  Sign in   ${DEMO_MEMBER.email} with the password ${DEMO_MEMBER.password}`,
    "  E-mail    /_local/mail shows all that is sent, sign-up codes too",
    `  Data      ${settings.DATA_DIR}`,
    "\nPress Ctrl-C to stop.",
  ];
  return {
    url: siteUrl,
    welcome: lines.filter(Boolean).join("\n"),
    stop() {
      stopScheduler?.();
      return stack.stop();
    },
  };
}
