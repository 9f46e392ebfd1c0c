import { api } from "#web/shared/api/api.ts";
import { fetchIdToken } from "#web/shared/session/cognito.ts";
import { toast } from "#web/ui/toast.tsx";

// Cognito ends no session when a password changes, and only a member can ask our server to. So the
// browser notes the change and asks at its next sign-in, which normally follows at once.

function keyOf(email: string): string {
  return `verandah.password-changed.${email}`;
}

export function notePasswordChange(email: string): void {
  localStorage.setItem(keyOf(email), "yes");
}

export function hasChangedPassword(email: string): boolean {
  return localStorage.getItem(keyOf(email)) !== null;
}

/** This ends the caller's own sign-in too, and may have done so even where it fails. */
export async function signOutOtherDevices(email: string): Promise<void> {
  try {
    await api("DELETE /api/me/sessions", { token: (await fetchIdToken(false)) ?? "" });
    localStorage.removeItem(keyOf(email));
  } catch {
    toast.error(
      "Your other devices may still be signed in",
      "To be sure, press Sign out everywhere in Settings.",
    );
  }
}
