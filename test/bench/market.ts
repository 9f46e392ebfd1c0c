import { createListing } from "#domain/listings/edit.ts";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { TERMS } from "#domain/search/terms.ts";
import { thisWeekend } from "#domain/search/weekend.ts";
import { DAY_MS, HOUR_MS } from "#domain/time/duration.ts";
import { seededRandom } from "./random.ts";
import { inventWord, wordDrawer } from "./vocabulary.ts";

/** Name, region, percentage of the market, position, and a typical price in thousands. */
const CITIES = [
  ["Auckland", "Auckland", 36, -36.88, 174.76, 1150],
  ["Christchurch", "Canterbury", 10, -43.53, 172.62, 700],
  ["Wellington", "Wellington", 5, -41.29, 174.78, 900],
  ["Hamilton", "Waikato", 5, -37.78, 175.28, 770],
  ["Tauranga", "Bay of Plenty", 5, -37.7, 176.16, 930],
  ["Dunedin", "Otago", 3, -45.87, 170.5, 610],
  ["Lower Hutt", "Wellington", 2, -41.21, 174.91, 740],
  ["Whangārei", "Northland", 3, -35.72, 174.32, 710],
  ["Palmerston North", "Manawatū-Whanganui", 2, -40.35, 175.61, 620],
  ["Napier", "Hawke's Bay", 2, -39.5, 176.89, 720],
  ["New Plymouth", "Taranaki", 2, -39.07, 174.08, 690],
  ["Nelson", "Nelson", 2, -41.28, 173.27, 760],
  ["Queenstown", "Otago", 2, -45.03, 168.68, 1600],
  ["Taupō", "Waikato", 2, -38.69, 176.08, 800],
  ["Invercargill", "Southland", 1, -46.41, 168.36, 480],
];
const SMALL_TOWNS = 300;
const SMALL_TOWNS_SHARE = 18;
const SUBURBS_PER_PERCENT = 18;
const SELLERS = 2000;

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * About 1,800 suburbs and towns. The towns and each city's largest suburbs are the gazetteer's. The
 * rest are invented, since real sellers also name many places that it lacks.
 */
function placeDrawer(random) {
  const real = builtInGazetteer().places;
  const invented = () => capitalised(inventWord(random));
  const inCities = CITIES.flatMap(([city, region, share, lat, lng, price]) => {
    const suburbs = real.filter((place) => place.kind === "suburb" && place.city === city);
    const names = new Set(suburbs.map(({ name }) => name));
    while (names.size < share * SUBURBS_PER_PERCENT) names.add(invented());
    const weights = [...names].map((_, rank) => 1 / (rank + 20));
    const sum = weights.reduce((a, b) => a + b);
    const near = (degrees) => degrees + random.between(-0.03, 0.03) * Math.sqrt(share);
    return [...names].map((suburb, rank) => {
      const spot = suburbs.find(({ name }) => name === suburb) ?? {
        lat: near(lat),
        lng: near(lng),
      };
      const place = { suburb, city, region, lat: spot.lat, lng: spot.lng, price };
      return [place, (share * weights[rank]) / sum];
    });
  });
  const towns = real
    .filter(({ kind, name }) => kind === "town" && !CITIES.some(([city]) => city === name))
    .slice(0, SMALL_TOWNS)
    .map(({ name, region, lat, lng }) => [
      { suburb: name, city: name, region, lat, lng, price: 560 },
      SMALL_TOWNS_SHARE / SMALL_TOWNS,
    ]);
  const postcode = () => String(random.whole(100, 9899)).padStart(4, "0");
  return random.weighted(
    [...inCities, ...towns].map(([place, weight]) => [{ ...place, postcode: postcode() }, weight]),
  );
}

/** Real features by any of their names, and now and then a denial or a fact in the seller's words. */
function featureDrawer(random) {
  const feature = () => random.pick(random.pick(TERMS));
  const draw = random.weighted([
    [feature, 60],
    [() => random.pick(["double garage", "heat pump", "open plan", "deck", "ensuite"]), 32],
    [() => `no ${feature()}`, 2],
    [() => `room for a ${feature()}`, 2],
    [() => random.pick(["pet friendly", "no pets", "brand new home", "brand new kitchen"]), 4],
  ]);
  return () => draw()();
}

function uuid(random) {
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () =>
    random.whole(0, 15).toString(16),
  );
}

function priceFields(random, typical) {
  const price = Math.round((typical * 2 ** (random.next() + random.next() * 1.4 - 1.2)) / 5) * 5000;
  const draw = random.next();
  if (draw < 0.5) return { price };
  if (draw < 0.65) return { price_text: `Offers over $${price.toLocaleString("en-NZ")}` };
  const price_text = random.pick(["Auction", "Deadline Sale", "By Negotiation"]);
  return draw < 0.93 ? { price, price_text } : { price_text };
}

/**
 * A national market of invented listings, all for sale, the same for the same seed and time.
 * Descriptions average 1,300 characters.
 */
export function* generateListings(count, { seed = 1, now = Date.now() } = {}) {
  const random = seededRandom(seed);
  const word = wordDrawer(random);
  const drawPlace = placeDrawer(random);
  const feature = featureDrawer(random);
  const draw = (weights) => random.weighted(Object.entries(weights));
  const type = draw({ house: 62, townhouse: 11, apartment: 8, section: 8, lifestyle: 7, unit: 4 });
  const tier = draw({ free: 70, basic: 18, gold: 9, platinum: 3 });
  const tenure = draw({ freehold: 76, cross_lease: 12, unit_title: 11, leasehold: 1 });
  const bedrooms = draw({ 1: 5, 2: 19, 3: 42, 4: 26, 5: 7, 6: 1 });
  const streetKind = draw({ Street: 30, Road: 30, St: 5, Rd: 5, Avenue: 10, Place: 10, Drive: 10 });
  const streets = ["Queen", "Beach", ...Array.from({ length: 8000 }, () => inventWord(random))];
  const street = random.weighted(streets.map((name, rank) => [capitalised(name), 1 / (rank + 30)]));
  const sellers = Array.from({ length: SELLERS }, () => uuid(random));
  const saturday = thisWeekend(now).start;

  const phrase = (min, max) =>
    capitalised(Array.from({ length: random.whole(min, max) }, word).join(" "));
  const sentence = () => `${phrase(5, 18)}${random.chance(0.4) ? `, ${feature()}` : ""}.`;
  const paragraph = () => Array.from({ length: random.whole(2, 5) }, sentence).join(" ");

  for (let made = 0; made < count; made++) {
    const { price, lat, lng, ...names } = drawPlace();
    const property_type = type();
    const beds = property_type === "section" ? null : Number(bedrooms());
    const createdAt = now - Math.round(random.between(HOUR_MS, 120 * DAY_MS));
    const openAt = saturday + random.pick([0, 1, 7, 8]) * DAY_MS + random.whole(10, 15) * HOUR_MS;
    const fields = {
      ...names,
      ...priceFields(random, price),
      title: `${phrase(3, 6)} in ${names.suburb}`,
      description: Array.from({ length: random.whole(2, 6) }, paragraph).join("\n\n"),
      address_line1: `${random.whole(1, 240)} ${street()} ${streetKind()}`,
      lat: Number((lat + random.between(-0.008, 0.008)).toFixed(6)),
      lng: Number((lng + random.between(-0.01, 0.01)).toFixed(6)),
      property_type,
      tenure: tenure(),
      beds,
      baths: beds && random.whole(1, Math.ceil(beds / 2)),
      carparks: beds && random.whole(0, 3),
      floor_sqm: beds && beds * random.whole(35, 60),
      land_sqm: random.whole(150, 1500),
      images: Array.from(
        { length: random.whole(4, 14) },
        () => `/media/photos/${uuid(random)}.jpg`,
      ),
      highlights: Array.from({ length: random.whole(0, 6) }, () => capitalised(feature())),
      open_homes: random.chance(0.3) ? [{ start_time: new Date(openAt).toISOString() }] : [],
    };
    const origin = { id: uuid(random), user_id: random.pick(sellers), agency: null };
    yield { ...createListing(origin, fields, new Date(createdAt).toISOString()), tier: tier() };
  }
}
