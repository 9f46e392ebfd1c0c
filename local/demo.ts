import { rmSync } from "node:fs";
import { join } from "node:path";
import { JsonFile } from "./json-file.ts";
import type { Settings } from "./settings.ts";
import type { Stack } from "./stack.ts";

export const DEMO_MEMBER = {
  email: "demo@verandah.test",
  password: "kia-ora-verandah",
  admin: true,
  details: { full_name: "Demo Seller", account_type: "private_seller" },
};

function notePath(dataDir: string): string {
  return join(dataDir, "demo.json");
}

/**
 * Call this when other data replaces the demo's. Later starts then offer no demo or its sign-in.
 */
export function forgetDemo(dataDir: string): void {
  rmSync(notePath(dataDir), { force: true });
}

/**
 * Loads the demo listings into a new table, through the product's own route. A load that is
 * interrupted is repeated at the next start. Returns true if the table has the listings.
 */
export async function loadDemo(stack: Stack, settings: Settings): Promise<boolean> {
  if (!settings.DEMO_DATA) return false;
  // There the loader takes only an administrator who has signed in with a code.
  if (settings.given.STAGE === "prod" && settings.given.ADMIN_SECOND_FACTOR === "on") return false;
  const file = new JsonFile<{ state?: "owed" | "loaded" }>(notePath(settings.DATA_DIR), {});
  const { state } = file.value;
  // Closing the demo member's account deletes the listings too, so both are made again.
  const wasClosed = state === "loaded" && !(await stack.cognito.hasMember(DEMO_MEMBER.email));
  if (!stack.isNewTable && state !== "owed" && !wasClosed) return state === "loaded";
  file.value.state = "owed";
  file.save();

  const { tokens } = await stack.cognito.signIn(DEMO_MEMBER);
  const answer = await fetch(`${stack.origin}/api/me/demo-data?include=sale`, {
    method: "POST",
    headers: { authorization: `Bearer ${tokens.IdToken}` },
  });
  if (!answer.ok) throw new Error(`The demo listings did not load: ${await answer.text()}`);
  file.value.state = "loaded";
  file.save();
  return true;
}
