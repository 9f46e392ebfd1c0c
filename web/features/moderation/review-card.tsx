import type { ReactNode } from "react";
import type { Review } from "#domain/people/moderation.ts";
import { api } from "#web/shared/api/api.ts";
import { Card } from "#web/ui/card.tsx";
import { ActionButton } from "./action-button.tsx";
import { Reports, Signals } from "./findings.tsx";
import { ReviewedListing, SanctionButtons } from "./reviewed-listing.tsx";

type Props = { review: Review };

const BUTTON_ROW = "grid gap-2 empty:hidden sm:flex sm:flex-wrap";

function clearLabel({ signals }: Review): string {
  const rivals = signals.filter(({ reason }) => reason === "duplicate_home").length;
  if (rivals === 0) return "Looks fine";
  return rivals === 1 ? "Both are fine" : "All are fine";
}

/** Each names what the administrator saw, so that what has come since stays in the queue. */
function ClearButtons({ review }: Props): ReactNode {
  const params = { id: review.id };
  const signal_ids = review.signals.map(({ id }) => id);
  const until = review.reports.at(-1)?.created_at;
  return (
    <>
      {signal_ids.length > 0 && (
        <ActionButton
          label={clearLabel(review)}
          done="Listing cleared"
          act={() =>
            api("POST /api/admin/properties/{id}/clearances", { params, body: { signal_ids } })
          }
        />
      )}
      {until && (
        <ActionButton
          label="Dismiss reports"
          done="Reports dismissed"
          act={() => api("POST /api/admin/properties/{id}/dismissals", { params, body: { until } })}
        />
      )}
    </>
  );
}

function SideBySide({ review, others }: Props & { others: Review[] }): ReactNode {
  const showsPhotos = review.signals.some(({ reason }) => reason === "copied_photo");
  return (
    <div className="grid @2xl:grid-cols-2 grid-cols-1 gap-3">
      {[review, ...others].map((one) => {
        const caption = one === review ? "This listing" : "The other listing";
        return (
          <section
            key={one.id}
            aria-label={caption}
            className="flex min-w-0 flex-col gap-3 rounded-base border p-3"
          >
            <p className="font-semibold text-muted text-xs uppercase tracking-wider">{caption}</p>
            <ReviewedListing review={one} showsPhotos={showsPhotos} />
            <div className={`mt-auto ${BUTTON_ROW}`}>
              <SanctionButtons review={one} />
            </div>
          </section>
        );
      })}
    </div>
  );
}

/** `others` are the listings that its signals name, which are shown beside it. */
export function ReviewCard({ review, others = [] }: Props & { others?: Review[] }): ReactNode {
  const { title, signals, reports } = review;
  const isAlone = others.length === 0;
  return (
    <Card as="li" aria-label={title} className="@container grid grid-cols-1 gap-3 p-4">
      {signals.length > 0 && <Signals signals={signals} others={others} />}
      {isAlone ? (
        <ReviewedListing review={review} />
      ) : (
        <SideBySide review={review} others={others} />
      )}
      {reports.length > 0 && <Reports reports={reports} />}
      <div className={BUTTON_ROW}>
        <ClearButtons review={review} />
        {isAlone && <SanctionButtons review={review} />}
      </div>
    </Card>
  );
}
