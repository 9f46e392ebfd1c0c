import type { SavedHome } from "#domain/saved/homes.ts";
import { createStore } from "#web/ui/store.ts";

const STORAGE_KEY = "verandah.saved-homes";

function isSavedHome(savedHome: Partial<SavedHome> | null): boolean {
  const { id, title, saved_at = "" } = savedHome ?? {};
  return (
    typeof id === "string" && typeof title === "string" && new Date(saved_at).toJSON() === saved_at
  );
}

function read(): SavedHome[] {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]").filter(isSavedHome);
  } catch {
    return [];
  }
}

/** A visitor's saved homes, newest first. A member's are never written here. */
export const savedInBrowser = createStore(read());

// Another tab has saved or removed one.
addEventListener("storage", () => savedInBrowser.set(read()));

/** Returns false if the browser refuses to store them. They then last for this visit only. */
export function keepInBrowser(savedHomes: SavedHome[]): boolean {
  savedInBrowser.set(savedHomes);
  try {
    if (savedHomes.length > 0) localStorage.setItem(STORAGE_KEY, JSON.stringify(savedHomes));
    else localStorage.removeItem(STORAGE_KEY);
    return true;
  } catch {
    return false;
  }
}
