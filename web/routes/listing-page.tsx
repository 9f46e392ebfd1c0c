import { SearchX } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useParams } from "react-router-dom";
import { estimatePrice } from "#domain/prices/repayments.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { AssistantButton } from "#web/features/assistant/launcher.tsx";
import { Gallery } from "#web/features/gallery/gallery.tsx";
import { Hazards } from "#web/features/land/hazards.tsx";
import { ContactBar } from "#web/features/listing/contact-bar.tsx";
import { Details } from "#web/features/listing/details.tsx";
import { Estimate } from "#web/features/listing/estimate.tsx";
import { ListingLayout, ListingSkeleton } from "#web/features/listing/layout.tsx";
import { Location } from "#web/features/listing/location.tsx";
import { Notices } from "#web/features/listing/notices.tsx";
import { PriceHistory } from "#web/features/listing/price-history.tsx";
import { SellerCard } from "#web/features/listing/seller-card.tsx";
import { SimilarHomes } from "#web/features/listing/similar-homes.tsx";
import { Summary } from "#web/features/listing/summary.tsx";
import { Toolbar } from "#web/features/listing/toolbar.tsx";
import { useBackToResults } from "#web/features/listing/use-back-to-results.ts";
import { useCountView } from "#web/features/listing/use-count-view.ts";
import { useListing } from "#web/features/listing/use-listing.ts";
import { isPreview } from "#web/features/listing/visibility.ts";
import { RepaymentEstimate } from "#web/features/repayments/repayment-estimate.tsx";
import { ReportButton } from "#web/features/report/report-button.tsx";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Section } from "#web/ui/section.tsx";

const EnquiryDialog = lazy(async () => ({
  default: (await import("#web/features/enquiry/enquiry-dialog.tsx")).EnquiryDialog,
}));
const FlyerDialog = lazy(async () => ({
  default: (await import("#web/features/flyer/flyer-dialog.tsx")).FlyerDialog,
}));

function ShownListing({
  listing,
  onBack,
}: {
  listing: ListingDetail;
  onBack: () => void;
}): ReactNode {
  // Undefined until first opened. After that the dialog stays mounted, and keeps what was typed.
  const [isEnquiring, setEnquiring] = useState<boolean>();
  const [showsFlyer, setShowsFlyer] = useState<boolean>();
  useCountView(listing);
  const { status, images } = listing;
  const isShown = !isPreview(listing);
  const takesEnquiries = isShown && status !== "sold";
  const onEnquire = takesEnquiries ? () => setEnquiring(true) : undefined;
  const hasMosaic = images.length >= 3;

  return (
    <>
      <div className="page pb-14">
        <Toolbar listing={listing} onBack={onBack} onFlyer={() => setShowsFlyer(true)} />
        <Notices listing={listing} />
        <ListingLayout
          wideGallery={hasMosaic}
          gallery={<Gallery images={images} title={listing.title} mosaic={hasMosaic} />}
          about={
            <>
              <Summary listing={listing} />
              <Details listing={listing} />
            </>
          }
          seller={<SellerCard listing={listing} onEnquire={onEnquire} />}
        >
          <Location listing={listing} />
          {listing.hazards.length > 0 && (
            <Section title="Natural Hazards">
              <Hazards hazards={listing.hazards} />
            </Section>
          )}
          <PriceHistory listing={listing} />
          <Estimate listing={listing} />
          {status !== "sold" && (
            <Section title="Repayment Estimate">
              <RepaymentEstimate price={estimatePrice(listing)} isGuide={!!listing.price_guide} />
            </Section>
          )}
          {isShown && <ReportButton id={listing.id} />}
        </ListingLayout>
        {isShown && <SimilarHomes id={listing.id} />}
      </div>
      {onEnquire && <ContactBar listing={listing} onEnquire={onEnquire} />}
      <AssistantButton inBar={takesEnquiries} />
      <Suspense>
        {isEnquiring !== undefined && (
          <EnquiryDialog listing={listing} open={isEnquiring} onOpenChange={setEnquiring} />
        )}
        {showsFlyer !== undefined && (
          <FlyerDialog listing={listing} open={showsFlyer} onOpenChange={setShowsFlyer} />
        )}
      </Suspense>
    </>
  );
}

export function ListingPage(): ReactNode {
  const { id = "" } = useParams();
  const { data: listing, error, refetch } = useListing(id);
  const backToResults = useBackToResults();
  const isMissing = hasStatus(error, 404);
  usePageTitle(isMissing ? "Property not found" : listing?.title);

  if (isMissing) {
    return (
      <EmptyState
        icon={SearchX}
        heading="h1"
        title="Property not found"
        description="The seller may have withdrawn it, or the link may be incomplete."
      >
        <LinkButton to="/">Back to listings</LinkButton>
      </EmptyState>
    );
  }
  if (listing) return <ShownListing key={id} listing={listing} onBack={backToResults} />;
  if (!error) return <ListingSkeleton />;
  return (
    <FailureState
      heading="h1"
      title="We could not load this property"
      error={error}
      onRetry={refetch}
    >
      <LinkButton to="/" variant="secondary">
        Back to listings
      </LinkButton>
    </FailureState>
  );
}
