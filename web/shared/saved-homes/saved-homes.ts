import { queryOptions, useQuery } from "@tanstack/react-query";
import pLimit from "p-limit";
import type { MouseEvent } from "react";
import { useMatch } from "react-router-dom";
import { LIMITS } from "#domain/limits.ts";
import type { SavedHome } from "#domain/saved/homes.ts";
import { api } from "#web/shared/api/api.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { getSession, onSessionChange, useSession } from "#web/shared/session/session.ts";
import { createStore, useStore } from "#web/ui/store.ts";
import { toast } from "#web/ui/toast.tsx";
import { keepInBrowser, savedInBrowser } from "./in-browser.ts";

const AT_THE_LIMIT = `You can save up to ${LIMITS.savedHomesPerMember} homes`;
const REMOVED = "Removed from saved homes";

/** An undo brings a home back as it was first saved, even if it is no longer listed. */
type Press = { savedHome: SavedHome; isSaved: boolean; isUndo?: boolean };

function afterPress(savedHomes: SavedHome[], { savedHome, isSaved, isUndo }: Press): SavedHome[] {
  const others = savedHomes.filter(({ id }) => id !== savedHome.id);
  if (!isSaved) return others;
  const all = [savedHome, ...others];
  return isUndo ? all.sort((a, b) => b.saved_at.localeCompare(a.saved_at)) : all;
}

/** A member's presses that the server has yet to answer. They show at once. */
const unanswered = createStore<Press[]>([]);

/** One request at a time, so that the last press wins and no read misses a write. */
const inTurn = pLimit(1);

/** Moves the homes saved in this browser to the account, and only then clears them here. */
async function joinAccount(): Promise<void> {
  const savedHomes = savedInBrowser.get();
  if (savedHomes.length === 0 || !getSession().user) return;
  const { left_out } = await api("POST /api/me/hearts", { body: { hearts: savedHomes } });
  keepInBrowser([]);
  if (left_out > 0) toast.error(AT_THE_LIMIT, `${left_out} from this browser did not fit.`);
}

const savedHomesQuery = queryOptions({
  queryKey: ["me", "saved-homes"],
  refetchOnWindowFocus: true,
  retryOnMount: false,
  queryFn: () =>
    inTurn(async () => {
      await joinAccount();
      return (await api("GET /api/me/hearts")).hearts;
    }),
});

onSessionChange(() => {
  unanswered.set([]);
  // Moved now, because the next page may never run the query. If this fails, the query tries again.
  inTurn(joinAccount).catch(() => undefined);
});

async function request({ savedHome, isSaved, isUndo }: Press): Promise<void> {
  if (!isUndo) {
    const route = `${isSaved ? "PUT" : "DELETE"} /api/me/favourites/{propertyId}` as const;
    return api(route, { params: { propertyId: savedHome.id } });
  }
  const { left_out } = await api("POST /api/me/hearts", { body: { hearts: [savedHome] } });
  if (left_out > 0) throw new Error(AT_THE_LIMIT);
}

async function send(press: Press): Promise<void> {
  const isCurrent = (): boolean => unanswered.get().includes(press);
  if (!isCurrent()) return;
  try {
    await request(press);
    if (isCurrent())
      queryClient.setQueryData(savedHomesQuery.queryKey, (held) => held && afterPress(held, press));
    if (!queryClient.getQueryData(savedHomesQuery.queryKey))
      void queryClient.invalidateQueries(savedHomesQuery);
  } catch (error) {
    toast.withdraw(REMOVED);
    toast.error(
      `That home was not ${press.isSaved ? "saved" : "removed"}`,
      (error as Error).message,
    );
  }
  // Waits until the query has notified its components, or the heart would flicker.
  setTimeout(() => unanswered.set(unanswered.get().filter((other) => other !== press)));
}

function apply(press: Press): void {
  if (getSession().user) {
    unanswered.set([...unanswered.get(), press]);
    void inTurn(() => send(press));
    return;
  }
  const savedHomes = afterPress(savedInBrowser.get(), press);
  if (savedHomes.length > LIMITS.savedHomesPerMember)
    toast.error(AT_THE_LIMIT, "Remove one first.");
  else if (!keepInBrowser(savedHomes))
    toast.error("Saved for this visit only", "Your browser is not letting this site keep data.");
}

type SavedHomes = {
  savedHomes: SavedHome[];
  isKnown: boolean;
  error: Error | null;
  retry: () => void;
};

/** The saved homes of whoever is here, member or visitor, newest first. */
export function useSavedHomes(): SavedHomes {
  const isMember = useSession().user !== null;
  const { data, error, refetch } = useQuery({ ...savedHomesQuery, enabled: isMember });
  const inBrowser = useStore(savedInBrowser);
  return {
    savedHomes: useStore(unanswered).reduce(afterPress, (isMember && data) || inBrowser),
    isKnown: !isMember || data !== undefined,
    error: isMember && !data ? error : null,
    retry: refetch,
  };
}

export function useSaveToggle(home: Pick<SavedHome, "id" | "title">): {
  isSaved: boolean;
  toggle: (click: MouseEvent) => void;
} {
  const savedHome = useSavedHomes().savedHomes.find(({ id }) => id === home.id);
  const removesCard = useMatch("/saved") !== null;

  function toggle({ detail: clicks }: MouseEvent): void {
    // The second half of a double click would undo the first, or land on the next home's heart.
    if (clicks > 1) return;
    const { id, title } = home;
    apply({ savedHome: { id, title, saved_at: new Date().toISOString() }, isSaved: !savedHome });
    if (savedHome && removesCard)
      toast.undoable(REMOVED, title, () => apply({ savedHome, isSaved: true, isUndo: true }));
  }
  return { isSaved: savedHome !== undefined, toggle };
}
