import type { ChatMessage, Matches } from "#domain/assistant/chat.ts";
import { LIMITS } from "#domain/limits.ts";
import { SECOND_MS } from "#domain/time/duration.ts";
import { getSession, onSessionChange } from "#web/shared/session/session.ts";
import { createStore } from "#web/ui/store.ts";
import { toast } from "#web/ui/toast.tsx";
import { ask, type ChatRequest, failureMessage } from "./ask.ts";

export const GREETING =
  "Hi! I'm your AI property assistant. How can I help you find your dream home in New Zealand today?";

/** A question and what has come of it. One that failed has a blank answer. */
export type Exchange = {
  id: string;
  question: string;
  answer: string;
  matches: Matches[];
  isPending?: boolean;
  activity?: string;
};

type PageContext = Pick<ChatRequest, "property_id" | "show_demo_data">;

const STORAGE_KEY = "assistant-conversation";
/** A little longer than the function may run, for a connection that has silently died. */
const PATIENCE_MS = (LIMITS.chatSeconds + 10) * SECOND_MS;
const STOPPED = "stopped";

function load(): Exchange[] {
  try {
    const stored: Exchange[] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");
    return stored.map((exchange) => ({ ...exchange, isPending: false }));
  } catch {
    return [];
  }
}

/** Kept outside the panel and in the tab's storage, so that it outlasts a navigation or a reload. */
export const chat = createStore(load());
export const draft = createStore("");
let running: AbortController | undefined;

function keep(): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(chat.get()));
  } catch {
    // With storage full or blocked, the chat lasts until the next reload.
  }
}

function replace(exchange: Exchange): void {
  chat.set(chat.get().map((each) => (each.id === exchange.id ? exchange : each)));
}

function toRequest(exchanges: Exchange[], page: PageContext): ChatRequest {
  const turns = exchanges.flatMap(({ question, answer }): ChatMessage[] => [
    { role: "user", content: question },
    { role: "assistant", content: answer.slice(0, LIMITS.chatHistoryText) },
  ]);
  const messages = [{ role: "assistant" as const, content: GREETING }, ...turns]
    .filter(({ content }) => content)
    .slice(-LIMITS.chatHistoryMessages);
  const lastShown = exchanges.findLast(({ matches }) => matches.length > 0)?.matches ?? [];
  const shown_ids = lastShown.flatMap(({ items }) => items.map(({ id }) => id));
  return { ...page, messages, shown_ids };
}

export async function send(question: string, page: PageContext): Promise<void> {
  if (running || !question.trim()) return;
  const controller = new AbortController();
  running = controller;
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);

  const asked: Exchange = { id: crypto.randomUUID(), question, answer: "", matches: [] };
  // Asking again takes the place of the attempt that failed.
  const earlier = chat.get().filter((each) => each.answer || each.question !== question);
  let exchange: Exchange = { ...asked, isPending: true };
  chat.set([...earlier, exchange]);
  keep();
  try {
    for await (const event of ask(toRequest(chat.get(), page), controller.signal)) {
      exchange = {
        ...exchange,
        answer: exchange.answer + (event.choices?.[0]?.delta?.content ?? ""),
        matches: exchange.matches.concat(event.matches ?? []),
        activity: event.activity ?? exchange.activity,
      };
      replace(exchange);
    }
    if (!exchange.answer) throw new Error("The answer was empty");
  } catch (error) {
    if (controller.signal.reason !== STOPPED) {
      exchange = asked;
      toast.error("Error", failureMessage(error));
    }
  } finally {
    clearTimeout(timer);
    running = undefined;
    replace(exchange.answer ? { ...exchange, isPending: false } : asked);
    keep();
  }
}

/** Keeps what has been written so far. */
export function stop(): void {
  running?.abort(STOPPED);
}

export function startAgain(): void {
  stop();
  chat.set([]);
  keep();
}

onSessionChange(() => {
  const session = getSession();
  if (session.user || session.ended !== "closed") return;
  draft.set("");
  startAgain();
});
