import { LIMITS } from "#domain/limits.ts";
import type { SearchFilters } from "./filters.ts";
import { type Phrase, toPhrase } from "./words.ts";

type Kind = "suburb" | "city" | "district" | "region";

export type KnownPlace = {
  name: string;
  kind: Kind;
  phrase: Phrase;
  /** The keys of the other places in its homes' commonest address. */
  inside: Partial<Record<Kind, string>>;
};

export type Mention = {
  place: KnownPlace;
  /** Every place of that name, since many cities have a Northcote. */
  namesakes: KnownPlace[];
  followsOr: boolean;
};

export type PlaceFilters = Pick<SearchFilters, Kind | "regions" | "anyPlace">;

export function placeWithNoHomes(name: string, kind: Kind, region?: string): KnownPlace {
  return { name, kind, phrase: toPhrase(name), inside: { region: region && toPhrase(region).key } };
}

function holds({ place }: Mention, inner: Mention): boolean {
  return inner.namesakes.some(({ inside }) => inside[place.kind] === place.phrase.key);
}

/** Whether it only says where the place before it is, as Auckland does in "Ponsonby, Auckland". */
function isQualifier(mention: Mention, i: number, mentions: Mention[]): boolean {
  const last = mentions[i - 1];
  if (!last || mention.followsOr) return false;
  // Wellington is read as the city, but "Petone, Wellington" means the region.
  const namesRegion = last.namesakes.some(
    ({ inside }) => inside.region === mention.place.phrase.key,
  );
  return holds(mention, last) || (namesRegion && !mentions[i + 1]?.followsOr);
}

/** Whether each place would still have homes if the kinds narrowed each other. */
function fitTogether(mentions: Mention[]): boolean {
  const meets = (one: Mention, kind: Kind): boolean =>
    one.place.kind === kind ||
    mentions.some((other) => other.place.kind === kind && (holds(one, other) || holds(other, one)));
  return mentions.every((one) => mentions.every(({ place }) => meets(one, place.kind)));
}

/** Places narrow each other where one holds another. Otherwise they are alternatives. */
export function toPlaceFilters(mentions: Mention[]): PlaceFilters {
  const choices = mentions.filter((each, i) => !isQualifier(each, i, mentions));
  // A district needs no qualifier, and may reach outside the city that is named.
  const qualified = mentions.filter(
    (each, i) => choices.includes(each) || mentions[i - 1]?.place.kind !== "district",
  );
  const anyPlace =
    !fitTogether(qualified) ||
    choices.some(
      ({ place, followsOr }, i) => followsOr && place.kind !== choices[i - 1]?.place.kind,
    );
  const kept = anyPlace ? choices : qualified;
  const names = (kind: Kind): string[] => {
    const all = kept.flatMap(({ place }) => (place.kind === kind ? place.name : []));
    return [...new Set(all)].slice(0, LIMITS.searchPlaces);
  };
  const regions = names("region");
  return {
    suburb: names("suburb"),
    city: names("city"),
    district: names("district"),
    ...(anyPlace || regions.length > 1 ? { regions } : { region: regions[0] }),
    anyPlace,
  };
}
