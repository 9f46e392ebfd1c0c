import type { ListingCard } from "#domain/listings/listing.ts";

// Free of zod, so that the panel can load it. The request's schema is in routes/assistant.ts.

export const CHAT_FAILED = "Failed to get response. Please try again.";
export const OUT_OF_ROOM = "I ran out of room there. Try a narrower question.";

export type ChatMessage = { role: "user" | "assistant"; content: string };

/** The first homes of a search, read from the table. `path` opens the same search on the site. */
export type Matches = { items: ListingCard[]; total: number; path: string };

/** What one `data: ` line of an answer holds. */
export type ChatEvent = {
  choices?: [{ delta: { content?: string } }];
  /** What the assistant is doing while it writes nothing. */
  activity?: string;
  matches?: Matches;
  /** Ends a stream that failed after its status was sent. */
  error?: { status: number; detail: string };
};

/** The last line of a complete answer. */
export const STREAM_END = "[DONE]";
