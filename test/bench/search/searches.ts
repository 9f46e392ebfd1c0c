import { compactSearch, SORTS } from "#domain/search/filters.ts";
import { generateListings } from "#test/bench/market.ts";
import { seededRandom } from "#test/bench/random.ts";

const AUCKLAND_ISTHMUS = [174.68, -36.94, 174.86, -36.82];

/** What is typed in the search box: places, streets, features, and parts of words. */
const TYPED = `Auckland | Christchurch | Wellington | Hamilton | Tauranga | Dunedin | Queenstown
  | Palmerston North | taupo | Whangārei | Canterbury | Bay of Plenty | Ponsonby | Remuera | Grey Lynn
  | Mt Eden | St Heliers | Island Bay | Fendalton | Ponsonby, Auckland | Queen St | Beach Road | pool
  | villa | garage | sunny | renovated | waterfront | sleepout | kauri | sea views | double garage
  | heat pump | north facing deck | family home close to schools | pool Auckland | villa Wellington
  | pons | christ | helipad`.split(/\s+\|\s+/);

const FILTERED = [
  {},
  { maxPrice: 800_000 },
  { minPrice: 1_000_000, maxPrice: 1_500_000, beds: 3 },
  { beds: 4, baths: 2 },
  { propertyType: ["apartment"] },
  { propertyType: ["lifestyle", "section"], region: "Waikato" },
  { city: ["Auckland"] },
  { city: ["Christchurch"], beds: 3, maxPrice: 750_000 },
  { city: ["Wellington", "Lower Hutt"], propertyType: ["house"] },
  { suburb: ["Ponsonby"], beds: 3, propertyType: ["house"], maxPrice: 1_200_000 },
  { suburb: ["Ponsonby", "Grey Lynn", "Herne Bay"] },
  { region: "Otago", tenure: "freehold" },
  { tier: "platinum" },
  { bbox: AUCKLAND_ISTHMUS },
  { bbox: AUCKLAND_ISTHMUS, beds: 2, maxPrice: 1_000_000 },
  { maxPrice: 600_000, includeUnpriced: true },
  { q: "pool", city: ["Auckland"], beds: 4 },
  { q: "garage", maxPrice: 900_000, propertyType: ["house", "townhouse"] },
  { q: "sea views", region: "Bay of Plenty" },
  { q: "Auckland", minPrice: 700_000, maxPrice: 1_100_000, beds: 2 },
  { q: "garden", suburb: ["Remuera", "Mount Eden"] },
  { q: "modern kitchen", baths: 2 },
  { q: "investors", propertyType: ["unit", "apartment"], maxPrice: 700_000 },
  { q: "quiet street", city: ["Hamilton"] },
];

/** Asks for a page of 12. Half of all searches use the default sort, and the rest share the others. */
function asPage(filters, index) {
  return { ...filters, sort: index % 2 ? SORTS[1 + (index % 3)] : "featured", limit: 12 };
}

/** 64 broad and common searches. */
export const SEARCHES = [...TYPED.map((q) => ({ q })), ...FILTERED].map(asPage);

/** Searches are modelled on this many listings, which every size of market begins with. */
const MODEL_LISTINGS = 500;
/** Shorter words are mostly ones like "with", which nobody searches for. */
const SEARCHABLE_WORD = /[a-zāēīōū]{5,}/g;

/** A search that someone looking for a home like this one might make. */
function searchLike(listing, random) {
  const { suburb, city, region, beds, property_type, lat, lng } = listing;
  const words = listing.description.toLowerCase().match(SEARCHABLE_WORD);
  const word = () => random.pick(words);
  const priceTimes = (factor) =>
    Math.round(((listing.price ?? 800_000) * factor) / 10_000) * 10_000;
  const [minPrice, maxPrice] = [random.between(0.6, 0.9), random.between(1.1, 1.5)].map(priceTimes);
  const reach = random.between(0.02, 0.1);
  const bbox = [lng - reach, lat - reach, lng + reach, lat + reach].map((n) =>
    Number(n.toFixed(4)),
  );
  return compactSearch(
    random.pick([
      { q: suburb },
      { q: word() },
      { q: word().slice(0, 4) },
      { q: `${word()} ${word()}` },
      { q: `${word()} ${city}` },
      { q: word(), region },
      { minPrice, maxPrice, beds },
      { city: [city], maxPrice, propertyType: [property_type] },
      { suburb: [suburb], beds },
      { bbox, maxPrice },
    ]),
  );
}

/** `SEARCHES`, and then as many seeded searches as make `count`. No two are the same. */
function distinctSearches(count) {
  const random = seededRandom(3);
  const listings = [...generateListings(MODEL_LISTINGS)];
  const searches = new Map(SEARCHES.map((search) => [JSON.stringify(search), search]));
  while (searches.size < count) {
    const search = asPage(searchLike(random.pick(listings), random), searches.size);
    searches.set(JSON.stringify(search), search);
  }
  return [...searches.values()];
}

/** Three sets with no search in common: `count` to time, a fifth as many to time slowly, and a warm-up. */
export function planSearches(count) {
  const slowCount = Math.ceil(count / 5);
  const searches = distinctSearches(count + slowCount + 4 * count);
  return {
    timed: searches.splice(0, count),
    slow: searches.splice(0, slowCount),
    warmUp: searches,
  };
}
