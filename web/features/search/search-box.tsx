import { clsx } from "clsx";
import { Search as SearchIcon } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { LIMITS } from "#domain/limits.ts";
import type { Interpretation, PlaceChoice } from "#domain/routes/search.ts";
import { withTypedFilters } from "#domain/search/combine.ts";
import type { Search } from "#domain/search/filters.ts";
import { api } from "#web/shared/api/api.ts";
import { Button } from "#web/ui/button.tsx";
import { Listbox, useCombobox } from "#web/ui/combobox.tsx";
import { Spinner } from "#web/ui/spinner.tsx";
import { learnPlaceLabels } from "./place-labels.ts";
import { placeKey, placeRow, usePlaces } from "./place-list.tsx";
import { withSuggestion } from "./suggestion.ts";
import { Typewriter } from "./typewriter.tsx";
import { useKeptFocus } from "./use-kept-focus.ts";
import { useSearchUrl } from "./use-search-url.ts";

type SearchBoxProps = {
  showDemoData: boolean;
  /** Filters that have been chosen but not yet searched for. They join what is typed. */
  draft?: Search;
  /** The search bar's box, which is smaller than the hero's. */
  isCompact?: boolean;
  /** Where the search looks. The empty box shows it, since the chips scroll out of sight. */
  where?: string;
};

/** If the sentence cannot be read, its words are searched as they stand. */
function interpret(q: string, signal: AbortSignal): Promise<Interpretation> {
  return api("GET /api/interpretation", { query: { q }, signal }).catch(() => ({
    filters: { q },
    place_labels: {},
    set_aside: [],
  }));
}

/** A sentence starts a new search. A picked suggestion changes only where the search looks. */
export function SearchBox({
  showDemoData,
  draft,
  isCompact = false,
  where,
}: SearchBoxProps): ReactNode {
  const { search, refine } = useSearchUrl();
  const { q = "" } = search;
  // The box shows the address's words, until something is typed over them.
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  if (typed && typed.over !== q) setTyped(undefined);
  const text = typed?.text ?? q;

  const [wasFocused, setWasFocused] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const combobox = useCombobox({
    options: usePlaces(text, showDemoData, isOpen),
    keyOf: placeKey,
    setOpen,
    onType: (next) => setTyped({ text: next, over: q }),
    onPick: pick,
  });
  const input = useKeptFocus<HTMLInputElement>("search box");

  const [isReading, setReading] = useState(false);
  const reading = useRef<AbortController>(null);
  useEffect(() => () => reading.current?.abort(), []);

  /** A phone's keyboard would hide the results. */
  function putKeyboardAway(): void {
    if (matchMedia("(pointer: coarse)").matches) input.current?.blur();
  }

  function pick(place: PlaceChoice): void {
    reading.current?.abort();
    setReading(false);
    setTyped(undefined);
    if (place.id) learnPlaceLabels({ [place.id]: place.label });
    putKeyboardAway();
    refine((current) => withSuggestion({ ...current, ...draft }, place));
  }

  async function submit(): Promise<void> {
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    const sentence = text.trim();
    setOpen(false);
    // A second Enter finds the box emptied, or holding the words that were just searched for.
    setReading(sentence !== "" && sentence !== q);
    if (sentence === "" || sentence === q) return refine({ ...draft, q: sentence });

    const { filters, place_labels, set_aside } = await interpret(sentence, signal);
    if (signal.aborted) return;
    setReading(false);
    setTyped((now) => (now?.text === text ? undefined : now));
    learnPlaceLabels(place_labels);
    putKeyboardAway();
    refine(
      ({ sort, showDemoData }) => withTypedFilters({ sort, showDemoData, ...draft }, filters),
      { setAside: set_aside },
    );
  }

  return (
    <search className="relative text-ink">
      <form
        className={clsx(
          "flex items-center rounded-base bg-surface has-[input:focus-visible]:outline-2",
          isCompact
            ? "h-11 border border-edge pr-0.75 outline-bush-600"
            : "h-15 pr-2 shadow-raised outline-white outline-offset-2",
        )}
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <div className="relative h-full min-w-0 flex-1">
          {!isCompact && (
            <SearchIcon
              aria-hidden
              className="pointer-events-none absolute top-5 left-4 size-5 text-muted max-sm:hidden"
            />
          )}
          <input
            {...combobox.input}
            ref={input}
            aria-label="Search homes"
            placeholder="Search by suburb, city or region..."
            enterKeyHint="search"
            spellCheck={false}
            maxLength={LIMITS.searchText}
            className={clsx(
              "peer size-full text-ellipsis pr-1 pl-3.5 outline-none max-sm:placeholder:text-sm",
              isCompact ? "placeholder:text-sm" : "sm:pl-12",
              where ? "placeholder:text-transparent" : "placeholder:text-muted",
            )}
            value={text}
            onFocus={() => setWasFocused(true)}
          />
          {!isCompact && !wasFocused && !text && <Typewriter />}
          {where && !text && (
            <span
              aria-hidden
              className="pointer-events-none absolute inset-x-0 top-1/2 -translate-y-1/2 truncate pl-3.5 font-medium text-sm peer-focus:text-muted"
            >
              {where}
            </span>
          )}
        </div>
        <Button
          type="submit"
          variant="accent"
          size={isCompact ? "sm" : "md"}
          className={clsx(
            "[--focus-ring:var(--color-ink)]",
            isCompact
              ? "w-10 rounded-[0.5625rem]! px-0!"
              : "max-sm:w-11 max-sm:px-0 sm:w-28 sm:text-base",
          )}
        >
          {isReading ? (
            <Spinner />
          ) : (
            <SearchIcon aria-hidden className={clsx(!isCompact && "sm:hidden")} />
          )}
          <span className={isReading || isCompact ? "sr-only" : "max-sm:sr-only"}>Search</span>
        </Button>
      </form>
      <Listbox {...combobox.list} label="Places">
        {placeRow}
      </Listbox>
    </search>
  );
}
