import { type ReactNode, useLayoutEffect, useRef } from "react";
import { type Exchange, GREETING } from "./chat.ts";
import { ExchangeMessages, Reply } from "./messages.tsx";

const STARTERS = {
  search: [
    "3 bedroom house in Wellington under $900k",
    "Cheapest apartments in Auckland",
    "Repayments on $750k with a 10% deposit",
  ],
  listing: [
    "Tell me about this home",
    "When is the next open home?",
    "Which schools are nearby?",
    "What would the repayments be?",
  ],
};

type Props = { exchanges: Exchange[]; isOnListing: boolean; onAsk: (question: string) => void };

export function Transcript({ exchanges, isOnListing, onAsk }: Props): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const readerTookOver = useRef<string>(undefined);
  const last = exchanges.at(-1);

  // The newest question rises to the top and stays there, so that its answer is read from the start.
  useLayoutEffect(() => {
    const newest = scroller.current?.querySelector<HTMLElement>("[role=log] > :last-child");
    if (last && newest && readerTookOver.current !== last.id) {
      scroller.current?.scrollTo({ top: newest.offsetTop - 12 });
    }
  }, [last]);

  const takeOver = (): void => {
    readerTookOver.current = last?.id;
  };
  const asked = exchanges.map(({ question }) => question);
  const starters = isOnListing
    ? STARTERS.listing.filter((starter) => !last?.isPending && !asked.includes(starter))
    : STARTERS.search.filter(() => !last);

  return (
    <section
      ref={scroller}
      aria-label="Messages"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      className="relative min-h-0 flex-1 overflow-y-auto overscroll-contain p-4 text-sm -outline-offset-2!"
      onWheel={takeOver}
      onTouchMove={takeOver}
    >
      {/* Busy while words arrive, so that a screen reader speaks the answer once, whole. */}
      <div role="log" aria-busy={Boolean(last?.isPending)} className="space-y-3">
        <Reply text={GREETING} />
        {exchanges.map((exchange) => (
          <ExchangeMessages
            key={exchange.id}
            exchange={exchange}
            onRetry={exchange === last ? () => onAsk(exchange.question) : undefined}
          />
        ))}
      </div>
      {starters.length > 0 && (
        <ul aria-label="Suggested questions" className="mt-3 flex flex-wrap gap-2">
          {starters.map((starter) => (
            <li key={starter}>
              <button
                type="button"
                className="min-h-9 rounded-full border border-bush-200 bg-bush-50 px-3 py-1 text-left font-medium text-bush-700 transition-colors hover:bg-bush-100"
                onClick={() => onAsk(starter)}
              >
                {starter}
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
