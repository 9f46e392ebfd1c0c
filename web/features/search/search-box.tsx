import { Search as SearchIcon } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { LIMITS } from "#domain/limits.ts";
import type { PlaceSuggestion } from "#domain/routes/search.ts";
import { withPickedPlace, withTypedFilters } from "#domain/search/combine.ts";
import { api } from "#web/shared/api/api.ts";
import { Button } from "#web/ui/button.tsx";
import { Listbox, useCombobox } from "#web/ui/combobox.tsx";
import { Spinner } from "#web/ui/spinner.tsx";
import { placeKey, placeRow, usePlaces } from "./place-list.tsx";
import { Typewriter } from "./typewriter.tsx";
import { useSearchUrl } from "./use-search-url.ts";

type SearchBoxProps = {
  showDemoData: boolean;
  /** Where the results begin. */
  resultsRef: RefObject<HTMLElement | null>;
};

export function SearchBox({ showDemoData, resultsRef }: SearchBoxProps): ReactNode {
  const { search, refine } = useSearchUrl();
  const { q = "" } = search;
  // The box shows the address's words, until something is typed over them.
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  if (draft && draft.over !== q) setDraft(undefined);
  const text = draft?.text ?? q;

  const [wasFocused, setWasFocused] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const combobox = useCombobox({
    options: usePlaces(text, showDemoData, isOpen),
    keyOf: placeKey,
    setOpen,
    onType: (typed) => setDraft({ text: typed, over: q }),
    onPick: pick,
  });
  const box = useRef<HTMLElement>(null);

  const [isReading, setReading] = useState(false);
  const reading = useRef<AbortController>(null);
  useEffect(() => () => reading.current?.abort(), []);

  /** On a phone the keyboard and the hero would hide the results, and floating buttons the chips. */
  function revealResults(): void {
    if (!matchMedia("(pointer: coarse)").matches) return;
    box.current?.querySelector("input")?.blur();
    resultsRef.current?.scrollIntoView({ block: "start" });
  }

  function pick(place: PlaceSuggestion): void {
    reading.current?.abort();
    setReading(false);
    setDraft(undefined);
    refine((current) => withPickedPlace(current, place.filters));
    revealResults();
  }

  async function submit(): Promise<void> {
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    setOpen(false);
    setReading(true);
    const literal = { filters: { q: text.trim() } };
    const { filters } = literal.filters.q
      ? await api("GET /api/interpretation", { query: literal.filters, signal }).catch(
          () => literal,
        )
      : literal;
    if (signal.aborted) return;
    setReading(false);
    setDraft((now) => (now?.text === text ? undefined : now));
    refine((current) => withTypedFilters(current, filters));
    revealResults();
  }

  return (
    <search ref={box} className="relative text-ink">
      <form
        className="flex h-15 items-center rounded-base bg-surface pr-2 shadow-raised outline-offset-2 has-[input:focus-visible]:outline-2 has-[input:focus-visible]:outline-white"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <div className="relative h-full min-w-0 flex-1">
          <SearchIcon
            aria-hidden
            className="pointer-events-none absolute top-5 left-4 size-5 text-muted max-sm:hidden"
          />
          <input
            {...combobox.input}
            aria-label="Search homes"
            placeholder="Search by suburb, city or region..."
            enterKeyHint="search"
            spellCheck={false}
            maxLength={LIMITS.searchText}
            className="size-full text-ellipsis pr-1 pl-3.5 outline-none placeholder:text-muted max-sm:placeholder:text-sm sm:pl-12"
            value={text}
            onFocus={() => setWasFocused(true)}
          />
          {!wasFocused && !text && <Typewriter />}
        </div>
        <Button
          type="submit"
          variant="accent"
          className="[--focus-ring:var(--color-ink)] max-sm:w-11 max-sm:px-0 sm:w-28 sm:text-base"
        >
          {isReading ? <Spinner /> : <SearchIcon aria-hidden className="sm:hidden" />}
          <span className={isReading ? "sr-only" : "max-sm:sr-only"}>Search</span>
        </Button>
      </form>
      <Listbox {...combobox.list} label="Places">
        {placeRow}
      </Listbox>
    </search>
  );
}
