import { Bell, Heart as HeartIcon } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router-dom";
import type { SavedHome } from "#domain/saved/homes.ts";
import { ListingCardSkeleton } from "#web/shared/listing/listing-card.tsx";
import { useSavedHomes } from "#web/shared/saved-homes/saved-homes.ts";
import { signInPath, useSession } from "#web/shared/session/session.ts";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { HomeAlertsSwitch } from "./home-alerts-switch.tsx";
import { HomeNote } from "./home-note.tsx";
import { SavedCard, UnlistedCard } from "./saved-cards.tsx";
import { useSavedCards } from "./use-saved-cards.ts";

const GRID = "mt-6 grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-3 lg:gap-6";
/** Cards in a row are one height, whatever the notes beneath them. */
const CELL = "row-span-2 grid grid-cols-1 grid-rows-subgrid gap-y-2";
const FAILED = "We could not load your saved homes";

function LoadingCards(): ReactNode {
  return (
    <div role="status" aria-label="Loading your saved homes" className={GRID}>
      <ListingCardSkeleton />
      <ListingCardSkeleton />
      <ListingCardSkeleton />
    </div>
  );
}

function Cards({ savedHomes }: { savedHomes: SavedHome[] }): ReactNode {
  const { data: cards, error, refetch } = useSavedCards(savedHomes);
  const isMember = useSession().user !== null;
  if (error) return <FailureState title={FAILED} error={error} onRetry={refetch} />;
  if (!cards) return <LoadingCards />;
  const homes = savedHomes.flatMap(({ id }) => cards.get(id) ?? []);
  const unlisted = savedHomes.filter(({ id }) => cards.get(id) === null);
  return (
    <ul aria-label="Saved homes" className={GRID}>
      {homes.map((home) => (
        <li key={home.id} className={CELL}>
          <SavedCard home={home} />
          {isMember && <HomeNote id={home.id} title={home.title} />}
        </li>
      ))}
      {unlisted.map((savedHome) => (
        <li key={savedHome.id} className={CELL}>
          <UnlistedCard savedHome={savedHome} />
          {isMember && <HomeNote id={savedHome.id} title={savedHome.title} />}
        </li>
      ))}
    </ul>
  );
}

function Content(): ReactNode {
  const { savedHomes, isKnown, error, retry } = useSavedHomes();
  if (error) return <FailureState title={FAILED} error={error} onRetry={retry} />;
  if (!isKnown) return <LoadingCards />;
  if (savedHomes.length > 0) return <Cards savedHomes={savedHomes} />;
  return (
    <EmptyState
      icon={HeartIcon}
      title="No saved homes yet"
      description="Press the heart on any home to keep it here, and follow its price and open homes."
    >
      <LinkButton to="/">Browse homes</LinkButton>
    </EmptyState>
  );
}

export function SavedHomesPage(): ReactNode {
  usePageTitle("Saved homes");
  const { user } = useSession();
  const count = useSavedHomes().savedHomes.length;

  // Pressing a heart removes its card, so focus then moves to the title.
  const title = useRef<HTMLHeadingElement>(null);
  const countBefore = useRef(count);
  useEffect(() => {
    if (count < countBefore.current && document.activeElement === document.body)
      title.current?.focus({ preventScroll: true });
    countBefore.current = count;
  }, [count]);

  return (
    <div className="page pt-8 pb-16 sm:pt-12">
      <meta name="robots" content="noindex" />
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div>
          <h1 ref={title} tabIndex={-1} className="text-3xl outline-none sm:text-4xl">
            Saved homes
          </h1>
          <p aria-live="polite" className="mt-1 min-h-6 text-muted">
            {count > 0 && `${count} ${count === 1 ? "home" : "homes"}`}
            {count > 0 && !user && (
              <>
                , kept in this browser.{" "}
                <Link to={signInPath("/saved")} className="link">
                  Sign in to keep your list on every device, and hear of price drops
                </Link>
              </>
            )}
          </p>
        </div>
        {user && (
          <LinkButton to="/dashboard/searches" variant="secondary">
            <Bell aria-hidden />
            Saved searches
          </LinkButton>
        )}
      </div>
      {user && <HomeAlertsSwitch />}
      <Content />
    </div>
  );
}
