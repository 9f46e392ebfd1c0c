import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { BuyerConversation } from "#domain/sale/conversation.ts";
import { DEPOSIT_ADVICE, type Side } from "#domain/sale/options.ts";
import { MessageList } from "#web/shared/sale/message-list.tsx";
import { Button } from "#web/ui/button.tsx";
import { Panel } from "#web/ui/panel.tsx";
import type { SideCalls } from "./calls.ts";
import { Composer } from "./composer.tsx";

const SHOWN_AT_FIRST = 8;

const HINTS: Record<Side, string> = {
  buyer: DEPOSIT_ADVICE,
  seller: "The buyer does not see your email address.",
};

type MessagesPanelProps = {
  /** Tells this side's draft from any other. */
  id: string;
  side: Side;
  names: Record<Side, string>;
  conversation: Pick<BuyerConversation, "messages" | "closed_reason" | "unread" | "is_confirmed">;
  calls: SideCalls;
};

export function MessagesPanel({
  id,
  side,
  names,
  conversation: { messages, closed_reason, unread, is_confirmed },
  calls,
}: MessagesPanelProps): ReactNode {
  const [from, setFrom] = useState(Math.max(messages.length - SHOWN_AT_FIRST - unread, 0));

  // A mail scanner opens links too, so until the buyer has confirmed, a visit reads nothing.
  // The seller's visit always does, since they can mark an enquiry unread by hand.
  const isReading = side === "seller" || (unread > 0 && is_confirmed);
  const readUntil = isReading ? messages.at(-1)?.created_at : undefined;
  const markRead = useEffectEvent((read_until: string) =>
    // A failure only leaves them unread.
    calls.edit({ read_until }).catch(() => undefined),
  );
  useEffect(() => {
    if (readUntil) void markRead(readUntil);
  }, [readUntil]);

  return (
    <Panel id="messages" title="Messages">
      <div>
        {from > 0 && (
          <Button variant="ghost" size="sm" className="mb-3 w-full" onClick={() => setFrom(0)}>
            Show earlier messages
          </Button>
        )}
        <MessageList messages={messages.slice(from)} names={names} side={side} />
      </div>
      {closed_reason ? (
        <p role="status" className="font-medium text-sm">
          {closed_reason}
        </p>
      ) : (
        <Composer draftName={`${side}.${id}`} hint={HINTS[side]} send={calls.send} />
      )}
    </Panel>
  );
}
