import { del, get, set } from "idb-keyval";
import type { z } from "zod";
import type { signUpDetailsSchema } from "#domain/people/member.ts";
import { HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { profileQuery, saveProfile } from "#web/shared/member/member-queries.ts";
import { toast } from "#web/ui/toast.tsx";

// Cognito lets nobody change a sign-up that waits for its code. Details that are corrected in that
// time wait in the browser, and go to the profile at the first sign-in.

type Details = z.output<typeof signUpDetailsSchema>;

function keyOf(email: string): string {
  return `sign-up-details:${email}`;
}

export function keepDetails(email: string, details: Details): Promise<void> {
  return set(keyOf(email), details);
}

export async function saveKeptDetails(email: string): Promise<void> {
  const details = await get<Details>(keyOf(email)).catch(() => undefined);
  if (!details) return;
  try {
    const { created_at } = await queryClient.fetchQuery(profileQuery);
    // An older profile has been in use on another device, and may have been edited there.
    if (created_at > isoAfter(-HOUR_MS)) await saveProfile(details);
    await del(keyOf(email));
  } catch {
    toast.error("Your corrected details were not saved", "Please check them in Settings.");
  }
}
