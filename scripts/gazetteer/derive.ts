import { distanceKm, nearest, type Point } from "#domain/places/distance.ts";
import { groupBy, type Place, placeKey } from "#domain/places/place.ts";

export type GeoName = Point & { name: string; region: string };
export type Address = GeoName & { suburb: string; town: string };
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

function average(points: Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { lat: mean("lat"), lng: mean("lng") };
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

function alphabetically(a: GeoName, b: GeoName): number {
  return a.name.localeCompare(b.name, "en");
}

/** Towns with more schools first, each followed by its suburbs. */
export function derivePlaces(schools: Address[], geoNames: GeoName[]): Place[] {
  const byTown = groupBy(schools, ({ town }) => placeKey(town));
  const towns = [...byTown.values()].map((sameTown) => toTown(sameTown, geoNames));
  addGeoNames(towns, geoNames);
  return towns
    .sort((a, b) => b.schools.length - a.schools.length || alphabetically(a, b))
    .flatMap(({ schools, suburbs, ...town }): Place[] => [
      { ...town, kind: "town", city: town.name },
      ...suburbs
        .sort(alphabetically)
        .map((suburb): Place => ({ ...suburb, kind: "suburb", city: town.name })),
    ]);
}
