import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { ConversationReport } from "#domain/sale/messages.ts";
import { CONVERSATION_REPORT_REASONS } from "#domain/sale/options.ts";
import { api } from "#web/shared/api/api.ts";
import { MessageList } from "#web/shared/sale/message-list.tsx";
import { LinkButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { When } from "#web/ui/when.tsx";
import { ActionButton } from "./action-button.tsx";
import { CardList } from "./card-list.tsx";
import { memberPath, reviewPath } from "./paths.ts";
import { useModerationList } from "./queries.ts";

function reportCard(report: ConversationReport): ReactNode {
  const { id, property, reported_by, reason, message, buyer_email, messages, created_at } = report;
  return (
    <Card as="li" key={id} className="grid grid-cols-1 gap-3 p-4 sm:p-5">
      <div>
        <h2 className="font-sans text-base tracking-normal">
          The {reported_by} says: {CONVERSATION_REPORT_REASONS[reason]}
        </h2>
        <When at={created_at} />
        <p className="text-sm">
          About{" "}
          <Link to={reviewPath(property.id)} className="link">
            {property.title}
          </Link>
          {buyer_email && `, with ${buyer_email}`}
        </p>
      </div>
      {message && <p className="whitespace-pre-line rounded-base bg-gold-50 p-3">{message}</p>}
      <MessageList messages={messages} names={{ buyer: "Buyer", seller: "Seller" }} side="seller" />
      <div className="flex flex-wrap gap-2">
        <LinkButton to={memberPath(property.user_id)} variant="secondary" size="sm">
          Open the seller
        </LinkButton>
        <ActionButton
          label="Close report"
          done="Report closed"
          act={() => api("DELETE /api/admin/conversation-reports/{id}", { params: { id } })}
        />
      </div>
    </Card>
  );
}

export function ConversationReports(): ReactNode {
  const list = useModerationList(["conversations"], (options) =>
    api("GET /api/admin/conversation-reports", options),
  );
  return (
    <CardList
      list={list}
      noun="reported conversations"
      whenEmpty="A buyer or a seller can report a conversation from its page."
      card={reportCard}
    />
  );
}
