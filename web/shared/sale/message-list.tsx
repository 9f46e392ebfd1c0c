import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { ConversationMessage } from "#domain/sale/messages.ts";
import { type Side, UNCONFIRMED_NOTE } from "#domain/sale/options.ts";
import { When } from "#web/ui/when.tsx";

type MessageListProps = {
  messages: ConversationMessage[];
  names: Record<Side, string>;
  /** Whose messages stand on the right. */
  side: Side;
};

export function MessageList({ messages, names, side }: MessageListProps): ReactNode {
  return (
    <ol aria-label="Messages" aria-live="polite" className="grid grid-cols-1 gap-3">
      {messages.map(({ from, message, created_at, unconfirmed }) => (
        <li
          key={created_at}
          className={clsx(
            "max-w-[92%] rounded-base px-3.5 py-2.5 sm:max-w-[80%]",
            from === side ? "justify-self-end bg-bush-50" : "justify-self-start bg-ground",
          )}
        >
          <p className="flex flex-wrap gap-x-2 text-sm">
            <strong className="min-w-0 font-semibold">
              {unconfirmed ? "Unconfirmed enquiry" : names[from]}
            </strong>
            <When at={created_at} />
          </p>
          <p className="mt-0.5 whitespace-pre-line">{message}</p>
          {unconfirmed && <p className="mt-1.5 text-gold-800 text-sm">{UNCONFIRMED_NOTE}</p>}
        </li>
      ))}
    </ol>
  );
}
