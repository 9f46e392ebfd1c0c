import { Command } from "commander";
import { readSettings } from "#local/settings.ts";

/** `disconnect` comes when a test or `npm run dev` that forked this process has gone. */
const STOP_EVENTS = ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"];

async function start(): Promise<void> {
  const settings = readSettings(process.env);
  // The listeners are never removed, because one Ctrl-C arrives twice: from the terminal and from
  // npm.
  const stopRequested = new Promise((resolve) => {
    for (const event of STOP_EVENTS) process.on(event, resolve);
  });
  const { serveSite } = await import("#local/site.ts");
  try {
    const site = await serveSite(settings);
    console.log(site.welcome);
    if (process.connected) process.send?.({ url: site.url });
    await stopRequested;
    await site.stop();
  } finally {
    if (process.connected) process.disconnect();
  }
}

export const startCommand = new Command("start")
  .description("run the whole site on this computer")
  .addHelpText(
    "after",
    `
Settings, as environment variables:
  PORT               the site's port (3000); 0 takes a free one
  DATA_DIR           where data, accounts and photos are kept (.data)
  DEMO_DATA          false leaves a new table empty
  DYNAMODB_ENDPOINT  use this DynamoDB in place of the embedded one
  TABLE_NAME         created if missing (verandah)`,
  )
  .action(start);
