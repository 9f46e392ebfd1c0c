export type SessionUser = { id: string; email: string };

/** Amplify keeps its tokens under `<prefix><client id>.<user>.<kind>`. */
const AMPLIFY_PREFIX = "CognitoIdentityServiceProvider.";

function amplifyKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(AMPLIFY_PREFIX));
  } catch {
    // The browser blocks storage.
    return [];
  }
}

/** Who the stored token names. This is for display only: the server verifies the token. */
export function readStoredUser(): SessionUser | null {
  const key = amplifyKeys().find((name) => name.endsWith(".idToken"));
  const payload = key && localStorage.getItem(key)?.split(".")[1];
  if (!payload) return null;
  try {
    const { sub, email } = JSON.parse(atob(payload.replaceAll("-", "+").replaceAll("_", "/")));
    return typeof sub === "string" && typeof email === "string" ? { id: sub, email } : null;
  } catch {
    return null;
  }
}

/** Removes the stored tokens, including any from another user pool, which Amplify would leave. */
export function forgetStoredSession(): void {
  for (const key of amplifyKeys()) localStorage.removeItem(key);
}
