import type { Heart } from "#domain/saved/homes.ts";
import { createStore } from "#web/ui/store.ts";

const STORAGE_KEY = "verandah.saved-homes";

function isHeart(heart: Partial<Heart> | null): boolean {
  const { id, title, saved_at = "" } = heart ?? {};
  return (
    typeof id === "string" && typeof title === "string" && new Date(saved_at).toJSON() === saved_at
  );
}

function read(): Heart[] {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]").filter(isHeart);
  } catch {
    return [];
  }
}

/** A visitor's saved homes, newest first. A member's are never written here. */
export const browserHearts = createStore(read());

// Another tab has saved or removed one.
addEventListener("storage", () => browserHearts.set(read()));

/** False where the browser refuses to keep them, so that they last for this visit only. */
export function keepInBrowser(hearts: Heart[]): boolean {
  browserHearts.set(hearts);
  try {
    if (hearts.length > 0) localStorage.setItem(STORAGE_KEY, JSON.stringify(hearts));
    else localStorage.removeItem(STORAGE_KEY);
    return true;
  } catch {
    return false;
  }
}
