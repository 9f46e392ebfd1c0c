import { randomUUID } from "node:crypto";
import { LIMITS } from "#domain/limits.ts";
import { adoptEnvironment } from "#local/functions/environment.ts";
import { figure, printTable } from "#test/bench/search/report.ts";
import { runCommand, startStack } from "#test/support/stack.ts";
import { storeListings } from "#test/support/store-listings.ts";

const MOST_MB = 384;
const MOST_GROWTH = 1.5;
const REPORT_MEMORY = `--import=data:text/javascript,process.on('exit',()=>console.error('KB',process.resourceUsage().maxRSS))`;

const images = Array.from({ length: LIMITS.photos }, (_, n) =>
  `https://photos.example.test/${n}/`.padEnd(LIMITS.link, "x"),
);

/** Runs one request's handler in a process of its own, so that the memory is the handler's alone. */
async function measure(stack, { email }, request, body = "") {
  const startedAt = Date.now();
  const { code, stdout, stderr } = await runCommand(
    ["invoke", ...request.split(" "), "--as", email, "--body", "-"],
    { ...stack.settings, NODE_OPTIONS: REPORT_MEMORY },
    body,
  );
  if (code !== 0) throw new Error(`${request} failed: ${stdout}${stderr}`);
  const megabytes = Number(/KB (\d+)/.exec(stderr)[1]) / 1024;
  return { seconds: (Date.now() - startedAt) / 1000, megabytes };
}

async function measureAccount(stack, listings) {
  const { findListing } = await import("#lambdas/listings/store.ts");
  const [agent, admin] = [await stack.member(), await stack.admin()];
  const model = await findListing((await agent.createListing({ images })).id);
  await storeListings(Array.from({ length: listings - 1 }, () => ({ ...model, id: randomUUID() })));
  const suspend = `PUT /api/admin/members/${agent.id}/suspension`;
  return {
    Download: await measure(stack, agent, "GET /api/me/export"),
    Suspension: await measure(stack, admin, suspend, '{"reason":"A benchmark"}'),
  };
}

export async function measureMemory(targets, most = 400) {
  const sizes = [Math.round(most / 4), most];
  const stack = await startStack();
  adoptEnvironment(stack.environment);
  try {
    const accounts = [];
    for (const listings of sizes) accounts.push(await measureAccount(stack, listings));
    const [small, large] = accounts;
    printTable(
      "Accounts whose listings are 200 KB each",
      ["Request", ...sizes.map((listings) => `${figure(listings)} listings`)],
      Object.keys(large).map((name) => [
        name,
        ...accounts.map(
          ({ [name]: run }) => `${figure(run.megabytes, " MB")}, ${figure(run.seconds, " s")}`,
        ),
      ]),
    );
    for (const [name, { megabytes }] of Object.entries(large)) {
      targets.atMost(`${name}: peak memory`, MOST_MB, megabytes, " MB");
      targets.atMost(
        `${name}: growth in memory`,
        MOST_GROWTH,
        megabytes / small[name].megabytes,
        "×",
      );
    }
  } finally {
    await stack.stop();
  }
}
