import { useSyncExternalStore } from "react";
import { forgetStoredSession, readStoredUser, type SessionUser } from "./session-storage.ts";

export type Session =
  | { status: "signed-in"; user: SessionUser }
  | { status: "signed-out"; user: null /** How this tab's last session ended. */; ended?: Ending };

type Ending = "expired" | "by-choice" | "closed";

const SESSION_LOCK = "verandah.session";
const REPLACING_KEY = "verandah.session.replacing";
/** A mark that lasts longer than this was left by a tab that closed part-way. */
const STORAGE_LAG_MS = 3000;

const listeners = new Set<() => void>();

function readSession(ended?: Ending): Session {
  const user = readStoredUser();
  return user ? { status: "signed-in", user } : { status: "signed-out", user: null, ended };
}

// The session is read from storage, so the first paint is right and visitors never load Amplify.
let session = readSession();

/** Reads the session from storage again. Call it after signing in or out. */
export function syncSession(ended?: Ending): void {
  const next = readSession(ended);
  if (next.user?.id === session.user?.id && next.user?.email === session.user?.email) return;
  session = next;
  for (const listener of listeners) listener();
}

/**
 * Runs work that swaps one sign-in for another. Every tab waits for it before it uses a token, so
 * none takes the gap between the two for a sign-out.
 */
export async function replacingSession<Result>(work: () => Promise<Result>): Promise<Result> {
  return await navigator.locks.request(SESSION_LOCK, () => {
    localStorage.setItem(REPLACING_KEY, "yes");
    return work().finally(() => localStorage.removeItem(REPLACING_KEY));
  });
}

/** The lock can reach a tab before the new tokens do. Storage arrives in order, so the mark is last. */
async function storageCaughtUp(): Promise<void> {
  const until = Date.now() + STORAGE_LAG_MS;
  while (localStorage.getItem(REPLACING_KEY) && Date.now() < until)
    await new Promise((resolve) => setTimeout(resolve, 20));
  localStorage.removeItem(REPLACING_KEY);
}

async function betweenReplacements<Result>(read: () => Result | Promise<Result>): Promise<Result> {
  return await navigator.locks.request(SESSION_LOCK, { mode: "shared" }, () =>
    storageCaughtUp().then(read),
  );
}

// Other tabs sign in and out too.
window.addEventListener("storage", () => betweenReplacements(() => syncSession()));

export function getSession(): Session {
  return session;
}

/**
 * Calls back when the member changes, in this tab or another. Returns a function that unsubscribes.
 */
export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSession(): Session {
  return useSyncExternalStore(onSessionChange, getSession);
}

/**
 * A current ID token. Null for a visitor, and where the sign-in has expired, which also ends the
 * session. A network failure throws and leaves the session as it is.
 */
export async function getIdToken({ forceRefresh = false } = {}): Promise<string | null> {
  if (!session.user) return null;
  const { fetchIdToken } = await import("./cognito.ts");
  const token = await betweenReplacements(() => fetchIdToken(forceRefresh));
  if (!token) forgetStoredSession();
  syncSession("expired");
  return token;
}

export async function signOut(ended?: Ending): Promise<void> {
  const { revokeSession } = await import("./cognito.ts");
  await revokeSession();
  forgetSession(ended);
}

/** Signs out in this browser only, without telling Cognito. */
export function forgetSession(ended: Ending = "by-choice"): void {
  forgetStoredSession();
  syncSession(ended);
}

/** The sign-in page, which returns to `next` afterwards. */
export function signInPath(next: string): string {
  return `/auth?${new URLSearchParams({ next })}`;
}
