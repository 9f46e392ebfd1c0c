import { builtInGazetteer } from "#domain/places/built-in.ts";
import { compactSearch, SORTS } from "#domain/search/filters.ts";
import { TERMS } from "#domain/search/terms.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import { seededRandom } from "#test/bench/random.ts";

/** Each thing that a buyer of this home might ask for, as filters and as they would type it. */
function wishesFor(listing, random) {
  const gazetteer = builtInGazetteer();
  const own = gazetteer.byId(listing.place_id);
  const place = gazetteer.byId(random.pick([own.id, own.id, ...own.within]));
  const term = random.pick(random.pick(TERMS));
  const prose = listing.description.toLowerCase().match(/[a-zāēīōū]+/g);
  const at = random.whole(0, prose.length - 3);
  const phrase = prose.slice(at, at + random.whole(1, 3)).join(" ");
  const beds = listing.beds ?? 3;
  const thousands = Math.ceil((listing.price ?? 800_000) / 50_000) * 50;
  const land = Math.floor(listing.land_sqm / 100) * 100;
  const opensAt = listing.open_homes[0]?.start_time ?? listing.created_at;
  return {
    place: [{ place: [place.id] }, `in ${place.name}`],
    others: [
      [{ words: [term] }, term],
      [{ words: [random.pick(TERMS)[0], phrase] }, `with ${phrase}`],
      [{ words: [phrase] }, phrase],
      [{ excludeWords: [term] }, `no ${term}`],
      [{ beds, maxBeds: beds }, `${beds} bed`],
      [{ maxPrice: thousands * 1000 }, `under ${thousands}k`],
      [{ minLand: land, maxLand: 2 * land + 200 }, `over ${land}m2`],
      [{ minFloor: beds * 35 }, `${beds * 35} sqm floor`],
      [{ carparks: 2 }, "2 car"],
      [{ saleMethod: ["auction", "deadline"] }, "auction or deadline sale"],
      [{ excludeSaleMethod: ["auction"] }, "no auctions"],
      [{ newBuild: true }, "new build"],
      [{ pets: true }, "pet friendly"],
      [{ postcode: [listing.postcode] }, listing.postcode],
      [{ openOn: [nzDay(opensAt)] }, "open homes this Saturday"],
    ],
  };
}

/** `count` different searches, each of one to four wishes, and most of them with a place. */
export function buyersSearches(listings, count) {
  const random = seededRandom(4);
  const searches = new Map();
  while (searches.size < count) {
    const { place, others } = wishesFor(random.pick(listings), random);
    const wishes = Array.from({ length: random.whole(1, 4) }, () => random.pick(others));
    if (random.chance(0.75)) wishes.push(place);
    const filters = compactSearch(Object.assign({}, ...wishes.map(([wish]) => wish)));
    const sentence = [...new Set(wishes.map(([, words]) => words))].join(" ");
    searches.set(JSON.stringify(filters), { filters, sentence, sort: random.pick(SORTS) });
  }
  return [...searches.values()];
}
