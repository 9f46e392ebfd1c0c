import { afterAll, expect, test, vi } from "vitest";
import { interpret } from "#domain/search/sentence/read.ts";
import { resolvePlaces } from "#lambdas/assistant/tools/place-names.ts";
import { marketOf } from "#lambdas/search/engine/market.ts";
import { catalogueOf, home, idsFound } from "#test/support/homes.ts";
import { gazetteer, WEDNESDAY } from "#test/support/sentences.ts";

// Sentences as buyers type them, from the words to the homes found, in a small invented market.

vi.useFakeTimers({ now: WEDNESDAY, toFake: ["Date"] });
afterAll(() => vi.useRealTimers());

const openOn = (day) => [{ start_time: `${day}T00:00:00Z`, end_time: `${day}T00:30:00Z` }];

const HOMES = {
  manukau: ["Manurewa, Manukau, Auckland", { price: 640_000, description: "New carpets." }],
  orewa: ["Ōrewa, Ōrewa, Auckland", { price: 740_000, description: "A wide sea view." }],
  pukekohe: ["Pukekohe, Pukekohe, Auckland", { price: 880_000, new_build: true }],
  pukekoheLow: ["Pukekohe, Auckland, Auckland", { price: 810_000, description: "Brand new home." }],
  otara: ["Ōtara, Auckland, Auckland", { pets_allowed: true }],
  totaraVale: ["Tōtara Vale, Auckland, Auckland", { description: "No pool to clean." }],
  central: ["Auckland Central, Auckland, Auckland", { property_type: "apartment", beds: 1 }],
  newmarket: ["Newmarket, Auckland, Auckland", { property_type: "apartment", beds: 2 }],
  newmarketHouse: ["Newmarket, Auckland, Auckland", { title: "Double Grammar Zone" }],
  remuera: ["Remuera, Auckland, Auckland", { sale_method: "auction", title: "DGZ with a pool" }],
  remueraText: ["Remuera, Auckland, Auckland", { price_text: "Auction" }],
  remueraDeadline: ["Remuera, Auckland, Auckland", { price_text: "Deadline Sale" }],
  henderson: ["Henderson, Waitakere, Auckland", { title: "A doer-upper" }],
  massey: ["Massey, Auckland, Auckland", { description: "Do come upstairs. West coast beaches." }],
  kerikeri: ["Kerikeri, Kerikeri, Northland", { title: "Do-up with sea views" }],
  tuakau: ["Tuakau, Tuakau, Waikato", { land_sqm: 21_000, tenure: "freehold" }],
  tuakauSmall: ["Tuakau, Tuakau, Waikato", { land_sqm: 500, tenure: "freehold" }],
  hamilton: ["Rototuna, Hamilton, Waikato", { baths: 2, carparks: 2, land_sqm: 700 }],
  hamiltonOneCar: ["Rototuna, Hamilton, Waikato", { baths: 2, carparks: 1 }],
  matawai: ["Matawai, Matawai, Gisborne", { open_homes: openOn("2027-04-04") }],
  tawa: ["Tawa, Wellington, Wellington", { highlights: ["Heat pump"] }],
  teAro: ["Te Aro, Wellington, Wellington", { address_line1: "9 Cambridge Terrace" }],
  palmerstonNorth: ["Hokowhitu, Palmerston North, Manawatū-Whanganui", {}],
  levin: ["Levin, Levin, Manawatū-Whanganui", { postcode: "5510" }],
  richmond: ["Richmond, Richmond, Tasman", { open_homes: openOn("2027-04-03") }],
  richmondChch: ["Richmond, Christchurch, Canterbury", {}],
  greymouth: ["Greymouth, Greymouth, West Coast", {}],
  palmerston: ["Palmerston, Palmerston, Otago", {}],
  unlisted: ["Kōwhai Reach, Kōwhai Reach, Otago", {}],
};

const catalogue = catalogueOf(
  Object.entries(HOMES).map(([id, [address, fields]]) => {
    const [suburb, city, region] = address.split(", ");
    const usual = { property_type: "house", beds: 3, baths: 1, price: 1_200_000 };
    return home(id, { ...usual, place_id: null, suburb, city, region, ...fields });
  }),
);
const market = marketOf(catalogue, gazetteer);

const ALL = Object.keys(HOMES);
const AUCKLAND = ALL.filter((id) => HOMES[id][0].endsWith("Auckland"));

test.each([
  ["budget 750k 3 bed auckland", ["manukau", "orewa"]],
  ["Tāmaki Makaurau", AUCKLAND],
  ["pukekohe auckland", ["pukekohe", "pukekoheLow"]],
  ["Richmond (Tasman)", ["richmond"]],
  ["Richmond", ["richmond", "richmondChch"]],
  ["Ōtara", ["otara"]],
  ["Tawa", ["tawa"]],
  ["Palmerston", ["palmerston"]],
  ["3 bed house in Cambridge", []],
  ["Cambridge Tce", ["teAro"]],
  ["auckland cbd", ["central"]],
  ["cbd apartment auckland", ["central"]],
  ["west coast", ["greymouth"]],
  ["Te Tai Tokerau", ["kerikeri"]],
  ["South Island", ["richmond", "richmondChch", "greymouth", "palmerston", "unlisted"]],
  ["3 bed kowhai reach", ["unlisted"]],
  ["5510", ["levin"]],
  ["heat pump in Wellington", ["tawa"]],
  ["over 600m2 freehold", ["tuakau"]],
  ["2 hectares tuakau", ["tuakau"]],
  ["3 bed 2 bath 2 car Hamilton", ["hamilton"]],
  ["max 2 bedrooms", ["central", "newmarket"]],
  ["auctions remuera", ["remuera", "remueraText"]],
  ["deadline sale", ["remueraDeadline"]],
  ["new build", ["pukekohe", "pukekoheLow"]],
  ["pets", ["otara"]],
  ["no pool", ALL.filter((id) => id !== "remuera")],
  ["not in Auckland", ALL.filter((id) => !AUCKLAND.includes(id))],
  ["do up west auckland", ["henderson"]],
  ["sea views", ["orewa", "kerikeri"]],
  ["pool or heat pump", ["remuera", "tawa"]],
  ["double grammar zone", ["newmarketHouse", "remuera"]],
  ["high 800s pukekohe", ["pukekohe"]],
  ["first home under 650k", ["manukau"]],
  ["2 bed appartment newmarket", ["newmarket"]],
  ["open homes this Saturday", ["richmond"]],
  ["pukek", ["pukekohe", "pukekoheLow"]],
  ["helipad", []],
  ["*", []],
])("%j finds the homes that were meant", (sentence, expected) => {
  const { filters, setAside } = interpret(sentence, market);
  expect([idsFound(catalogue, filters).sort(), setAside]).toEqual([[...expected].sort(), []]);
});

test.each([
  ["Tawa with a helipad and a heat pump", ["tawa"], ["helipad"]],
  ["Tawa with a pool", ["tawa"], ["pool"]],
  ["DGZ, sea views", ["newmarketHouse", "remuera"], ["sea views"]],
  // Cambridge is why nothing is found, so the pool is still asked for.
  ["Cambridge with a pool and a helipad", [], ["helipad"]],
])("%j finds %j, and sets aside %j", (sentence, expected, words) => {
  const { filters, setAside } = interpret(sentence, market);
  expect([idsFound(catalogue, filters).sort(), setAside]).toEqual([expected, words]);
});

test("the assistant is told which of its names are unknown, and which fit several places", () => {
  const { filters, report } = resolvePlaces(["Richmond", "Tawa", "Narnia"], ["Canterbury"], market);
  const richmonds = ["Richmond, Tasman", "Richmond, Christchurch"];
  expect(idsFound(catalogue, filters).sort()).toEqual(["richmond", "tawa"]);
  expect(report).toEqual({
    places_searched: [...richmonds, "Tawa, Wellington"],
    unknown_places: ["Narnia"],
    ambiguous_places: [{ name: "Richmond", could_be: richmonds }],
  });
});
