import { Gavel } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { DECISION_LABELS } from "#domain/trust/decisions.ts";
import { api } from "#web/shared/api/api.ts";
import { Card } from "#web/ui/card.tsx";
import { When } from "#web/ui/when.tsx";
import { CardList } from "./card-list.tsx";
import { memberPath, reviewPath } from "./paths.ts";
import { useModerationList } from "./queries.ts";

export function Decisions(): ReactNode {
  const list = useModerationList(["decisions"], (page) => api("GET /api/admin/decisions", page));
  return (
    <CardList
      list={list}
      noun="decisions"
      icon={Gavel}
      whenEmpty="What each administrator decides is recorded here."
      card={({ id, action, subject, reason, member_id, property_id, admin_email, created_at }) => (
        <Card
          as="li"
          key={id}
          className="flex justify-between gap-x-6 gap-y-1 p-4 text-sm max-md:flex-col"
        >
          <div className="min-w-0">
            <p>
              <strong className="font-semibold">{DECISION_LABELS[action]}:</strong>{" "}
              <Link
                to={property_id ? reviewPath(property_id) : memberPath(member_id)}
                className="link"
              >
                {subject}
              </Link>
            </p>
            {reason && <p className="mt-0.5 whitespace-pre-line">{reason}</p>}
          </div>
          <p className="shrink-0 text-muted md:max-w-1/2 md:text-right">
            <span className="block">By {admin_email ?? "a former administrator"}</span>
            <When at={created_at} />
          </p>
        </Card>
      )}
    />
  );
}
