import { COUNCILS, type Council } from "./councils.ts";
import { average, type Point } from "./distance.ts";
import { INFORMAL_DISTRICTS } from "./informal-districts.ts";
import { OTHER_NAMES } from "./other-names.ts";
import { groupBy, type Place, type PlaceKind, placeKey, slug } from "./place.ts";
import { ISLANDS, REGIONS, type Region } from "./regions.ts";

/** A town or suburb as a list gives it, before the places that hold it are worked out. */
export type Settlement = Point &
  Pick<Place, "id" | "name" | "otherNames" | "neighbourhoods" | "isUrban" | "size"> & {
    council: Council;
    region: Region;
    /** Null for a town. */
    town: Settlement | null;
    /** A place next door, whose informal districts it shares if none names it. */
    neighbour?: Settlement;
  };

/** The kind is left out, since lists differ on what is a town and what a suburb. */
export function settlementId(name: string, council: Council): string {
  return `${slug(name)}.${slug(council.shortName)}`;
}

export function otherNamesOf(id: string): string[] {
  return OTHER_NAMES[id]?.split(", ") ?? [];
}

function regionAndIsland(region: Region): string[] {
  const islands = Object.entries(ISLANDS).filter(([, regions]) => regions.includes(region));
  return [region, ...islands.map(([island]) => island)].map(slug);
}

function districtsHolding(council: Council): string[] {
  return INFORMAL_DISTRICTS.filter(({ councils }) => councils.includes(council.id)).map(
    ({ name }) => slug(name),
  );
}

function toPlaces(settlements: Settlement[]): Place[] {
  const memberships = groupBy(
    INFORMAL_DISTRICTS.flatMap(({ name, region, members }) =>
      members.map((member) => ({ key: region + placeKey(member), id: slug(name) })),
    ),
    ({ key }) => key,
  );
  const districtsOf = (settlement?: Settlement | null): string[] | undefined =>
    settlement
      ? (memberships.get(settlement.region + placeKey(settlement.name))?.map(({ id }) => id) ??
        districtsOf(settlement.town) ??
        districtsOf(settlement.neighbour))
      : undefined;
  const townsOf = ({ town }: Settlement): string[] => (town ? [town.id, ...townsOf(town)] : []);

  return settlements.map((settlement) => {
    const { council, town, neighbour: _, ...own } = settlement;
    const within = new Set([
      ...townsOf(settlement),
      ...(council.isCity ? [settlementId(council.shortName, council)] : []),
      ...(districtsOf(settlement) ?? []),
      council.id,
      ...districtsHolding(council),
      ...regionAndIsland(own.region),
    ]);
    within.delete(own.id);
    return {
      ...own,
      kind: town ? "suburb" : "town",
      city: (town ?? own).name,
      within: [...within],
    };
  });
}

/** The settlements, and all the districts, councils, regions and islands that hold them. */
export function buildHierarchy(settlements: Settlement[]): Place[] {
  const places = toPlaces(settlements);
  const area = (
    kind: PlaceKind,
    name: string,
    region: Region | null,
    within: string[],
    otherNames: string[] = [],
  ): Place => {
    const id = slug(name);
    // Only places with a school count, so that the middle is where the people are.
    const middle = average(places.filter((place) => place.size > 0 && place.within.includes(id)));
    return {
      id,
      kind,
      name,
      otherNames: [...otherNames, ...otherNamesOf(id)],
      neighbourhoods: [],
      within,
      region,
      city: null,
      isUrban: false,
      size: 0,
      lat: Number(middle.lat.toFixed(3)),
      lng: Number(middle.lng.toFixed(3)),
    };
  };
  return [
    ...Object.keys(ISLANDS).map((name) => area("island", name, null, [])),
    ...REGIONS.map((name) => area("region", name, name, regionAndIsland(name).slice(1))),
    ...COUNCILS.map((council) =>
      area("council", council.name, council.region, [
        ...districtsHolding(council),
        ...regionAndIsland(council.region),
      ]),
    ),
    ...INFORMAL_DISTRICTS.map(({ name, region, otherNames }) =>
      area("district", name, region, regionAndIsland(region), otherNames),
    ),
    ...places,
  ];
}
