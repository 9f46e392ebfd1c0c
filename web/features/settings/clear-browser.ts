import { delMany, keys } from "idb-keyval";
import type { SessionUser } from "#web/shared/session/session-storage.ts";

/** Removes what this browser keeps for a member. Others who share the browser keep theirs. */
export async function clearBrowserOf({ id, email }: SessionUser): Promise<void> {
  const isTheirs = (key: IDBValidKey): boolean =>
    String(key).includes(id) || [".", ":"].some((mark) => String(key).endsWith(mark + email));
  sessionStorage.clear();
  for (const key of Object.keys(localStorage).filter(isTheirs)) localStorage.removeItem(key);
  await delMany((await keys()).filter(isTheirs));
}
