import { useState } from "react";
import { getSession } from "#web/shared/session/session.ts";

function stored(key: string, text?: string | null): string | null {
  try {
    if (text === null) sessionStorage.removeItem(key);
    else if (text !== undefined) sessionStorage.setItem(key, text);
    return sessionStorage.getItem(key);
  } catch {
    // Where storage is blocked, the text lasts as long as the page.
    return null;
  }
}

/** The next member to sign in on this tab must not see it. */
function keyOf(name: string): string {
  return `verandah.draft.${getSession().user?.id ?? "visitor"}.${name}`;
}

export function hasDraft(name: string): boolean {
  return stored(keyOf(name)) !== null;
}

type Draft = {
  /** Null where nothing has been typed. */
  typed: string | null;
  type: (text: string) => void;
  /** Drops the draft, unless more has been typed since `sent`. */
  settle: (sent: string) => void;
};

/** Text that is being typed, which outlasts a reload or a visit to another page in this tab. */
export function useDraft(name: string): Draft {
  const key = keyOf(name);
  const [typed, setTyped] = useState(() => stored(key));
  return {
    typed,
    type(text) {
      stored(key, text);
      setTyped(text);
    },
    settle(sent) {
      if (stored(key) === sent) stored(key, null);
      setTyped((now) => (now === sent ? null : now));
    },
  };
}
