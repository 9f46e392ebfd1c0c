import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { optionLabel } from "#domain/listings/options.ts";
import { ENQUIRY_STATUSES } from "#domain/people/enquiry.ts";
import { PagedList } from "#web/shared/member/paged-list.tsx";
import { Button } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { EnquiryCard } from "./enquiry-card.tsx";
import { useEnquiries } from "./use-enquiries.ts";

export function Inbox(): ReactNode {
  const [params, setParams] = useSearchParams();
  const status = ENQUIRY_STATUSES.find((one) => one === params.get("status"));
  const list = useEnquiries(status);
  const empty = (
    <EmptyState
      icon={MessageSquare}
      title={status ? `No ${status} enquiries` : "No enquiries yet"}
      description="Enquiries from potential buyers will appear here"
    />
  );
  return (
    <>
      <fieldset aria-label="Show" className="mb-4 flex flex-wrap gap-1">
        {[undefined, ...ENQUIRY_STATUSES].map((option) => (
          <Button
            key={option ?? "all"}
            variant={option === status ? "primary" : "ghost"}
            size="sm"
            aria-pressed={option === status}
            onClick={() => setParams(option ? { status: option } : {}, { replace: true })}
          >
            {optionLabel(option ?? "all")}
          </Button>
        ))}
      </fieldset>
      <PagedList list={list} noun="enquiries" empty={empty}>
        <ul aria-label="Your enquiries" className="grid grid-cols-1 gap-3">
          {list.items.map((enquiry) => (
            <EnquiryCard key={enquiry.id} enquiry={enquiry} />
          ))}
        </ul>
      </PagedList>
    </>
  );
}
