import { SORTS } from "#domain/search/filters.ts";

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

/** 64 searches for a page of 12 with its total. Every other one takes the sorts in turn. */
export const SEARCHES = [...TYPED.map((q) => ({ q })), ...FILTERED].map((filters, i) => ({
  ...filters,
  sort: i % 2 ? SORTS[1 + (i % 3)] : "featured",
  limit: 12,
}));
