import { average, distanceKm, nearest, type Point } from "#domain/places/distance.ts";
import { groupBy, placeKey } from "#domain/places/place.ts";

export type GeoName = Point & { name: string; region: string };
export type Address = GeoName & { suburb: string; town: string; council: string };
/** A town is its own `town`. `size` counts its schools. */
export type Entry = GeoName & { town: string; council: string; size: number };
type Town = GeoName & { schools: Address[]; suburbs: GeoName[] };

/** A country school may give a town this far away as its address. */
const POSTAL_REACH_KM = 50;
const SAME_PLACE_KM = 12;
/** A GeoNames place this near a town's school is a suburb of that town. */
const BUILT_UP_KM = 3.5;
const SCHOOLS_IN_A_CITY = 8;

/** The school nearest to all the others. Unlike an average, it is not moved by one distant school. */
function medoid(schools: Address[]): Address {
  const spread = (from: Point): number =>
    schools.reduce((sum, to) => sum + distanceKm(from, to), 0);
  return schools
    .map((school) => ({ school, spread: spread(school) }))
    .reduce((best, next) => (next.spread < best.spread ? next : best)).school;
}

function namesakeOf(
  place: GeoName,
  others: GeoName[],
  withinKm = SAME_PLACE_KM,
): GeoName | undefined {
  const key = placeKey(place.name);
  return nearest(
    place,
    others.filter(({ name }) => placeKey(name) === key),
    withinKm,
  );
}

function toSuburb(schools: Address[]): GeoName {
  const middle = medoid(schools);
  const close = schools.filter((school) => distanceKm(middle, school) <= BUILT_UP_KM);
  return { name: middle.suburb, region: middle.region, ...average(close) };
}

function toTown(sameTown: Address[], geoNames: GeoName[]): Town {
  // Waipawa School is in Waipawa, while others with that address may be far out in the country.
  const namedAfter = sameTown.filter(({ name, town }) => placeKey(name).startsWith(placeKey(town)));
  const { town: name, region, lat, lng } = medoid(namedAfter.length > 0 ? namedAfter : sameTown);
  const schools = sameTown.filter(
    (school) => school.region === region || distanceKm({ lat, lng }, school) <= POSTAL_REACH_KM,
  );
  const inSuburbs = schools.filter(({ suburb }) => suburb && placeKey(suburb) !== placeKey(name));
  const suburbs = [...groupBy(inSuburbs, ({ suburb }) => placeKey(suburb)).values()].map(toSuburb);
  const centre = namesakeOf({ name, region, lat, lng }, geoNames, POSTAL_REACH_KM) ?? { lat, lng };
  return { ...centre, name, region, schools, suburbs };
}

function addGeoNames(towns: Town[], geoNames: GeoName[]): void {
  const known = towns.flatMap((town) => [town, ...town.suburbs]);
  const citySchools = towns
    .filter(({ schools }) => schools.length >= SCHOOLS_IN_A_CITY)
    .flatMap((city) => city.schools.map((school) => ({ ...school, city })));
  for (const place of geoNames) {
    if (namesakeOf(place, known)) continue;
    const school = nearest(place, citySchools, BUILT_UP_KM);
    if (!school) towns.push({ ...place, schools: [], suburbs: [] });
    else if (!namesakeOf(place, school.city.suburbs, Infinity)) {
      school.city.suburbs.push({ ...place, region: school.region });
    }
    known.push(place);
  }
}

export function derivePlaces(schools: Address[], geoNames: GeoName[]): Entry[] {
  const byTown = groupBy(schools, ({ town }) => placeKey(town));
  const towns = [...byTown.values()].map((sameTown) => toTown(sameTown, geoNames));
  addGeoNames(towns, geoNames);
  const toEntry = ({ name, region, lat, lng }: GeoName, town: Town, own: Address[]): Entry => {
    const inRegion = (own.length > 0 ? own : schools).filter((school) => school.region === region);
    const council = nearest({ lat, lng }, inRegion, Infinity)?.council ?? "";
    return { name, town: town.name, council, region, lat, lng, size: own.length };
  };
  return towns.flatMap((town) => [
    toEntry(town, town, town.schools),
    ...town.suburbs.map((place) =>
      toEntry(
        place,
        town,
        town.schools.filter(({ suburb }) => placeKey(suburb) === placeKey(place.name)),
      ),
    ),
  ]);
}

const isTown = ({ name, town }: Entry): boolean => name === town;

/** Keeps one of each name in a council: a town before a suburb, and then the larger. */
export function withoutRepeats(entries: Entry[]): Entry[] {
  const namesakes = groupBy(entries, ({ name, council }) => `${placeKey(name)} ${council}`);
  return [...namesakes.values()].flatMap((repeats) =>
    repeats.sort((a, b) => Number(isTown(b)) - Number(isTown(a)) || b.size - a.size).slice(0, 1),
  );
}

/** Towns with more schools first, each followed by its suburbs. */
export function inListOrder(entries: Entry[]): Entry[] {
  const sorted = [...entries].sort((a, b) => a.name.localeCompare(b.name, "en"));
  const towns = sorted.filter(isTown).sort((a, b) => b.size - a.size);
  const suburbs = sorted.filter((entry) => !isTown(entry));
  const townOf = (suburb: Entry): Entry => {
    const town = nearest(
      suburb,
      towns.filter(({ name }) => name === suburb.town),
      Infinity,
    );
    if (!town) throw new Error(`${suburb.name} is in ${suburb.town}, which is no town.`);
    return town;
  };
  return towns.flatMap((town) => [
    town,
    ...suburbs.filter((suburb) => suburb.town === town.name && townOf(suburb) === town),
  ]);
}
