import { Flag, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { REPORT_REASONS, type Report, type Review } from "#domain/people/moderation.ts";
import { SIGNAL_RULES, type Signal } from "#domain/trust/signals.ts";
import { When } from "#web/ui/when.tsx";
import { reviewPath } from "./paths.ts";

type SignalsProps = { signals: Signal[]; others: Review[] };

/** A signal links to the listing that it names, unless that is among the `others` shown beside it. */
export function Signals({ signals, others }: SignalsProps): ReactNode {
  const byRisk = signals.toSorted(
    (a, b) => SIGNAL_RULES[b.reason].risk - SIGNAL_RULES[a.reason].risk,
  );
  return (
    <ul
      aria-label="Signals"
      className="grid grid-cols-1 gap-2.5 rounded-base bg-gold-50 p-3 text-sm"
    >
      {byRisk.map(({ id, reason, detail, other_property_id: otherId }) => (
        <li key={id} className="flex gap-2.5">
          <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-gold-800" />
          <p className="min-w-0">
            <strong className="font-semibold">{SIGNAL_RULES[reason].label}.</strong> {detail}{" "}
            {otherId && (others.length > 1 || others[0]?.id !== otherId) && (
              <Link to={reviewPath(otherId)} className="link">
                {others.find((other) => other.id === otherId)?.title ?? "See the other listing"}
              </Link>
            )}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Reports({ reports }: { reports: Report[] }): ReactNode {
  return (
    <ul aria-label="Reports" className="divide-y rounded-base bg-ground px-3 text-sm">
      {reports.map(({ id, reason, message, created_at }) => (
        <li key={id} className="flex gap-2.5 py-2.5">
          <Flag aria-hidden className="mt-0.5 size-4 shrink-0 text-muted" />
          <div className="min-w-0 flex-1">
            <p className="flex flex-wrap justify-between gap-x-4">
              <strong className="font-semibold">{REPORT_REASONS[reason]}</strong>
              <When at={created_at} />
            </p>
            {message && <p className="mt-0.5 whitespace-pre-line">{message}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}
