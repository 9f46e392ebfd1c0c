import type { Listing } from "#domain/listings/listing.ts";
import type { SaleMethod } from "#domain/listings/options.ts";
import { advertisedPrice } from "#domain/prices/price.ts";
import type { Reading } from "./mentions.ts";
import { PhraseList } from "./phrase-list.ts";
import { BREAK } from "./stems.ts";

// Many sellers, and most imported files, leave a fact's field blank and say it in words instead.

type Facts = Pick<Listing, "sale_method" | "new_build" | "pets_allowed">;
type Advertised = Facts & Pick<Listing, "price" | "price_text" | "auction" | "property_type">;

/** Words that state a fact, unless the words just before or after them give another sense. */
type Claim = { says: PhraseList; notAfter: PhraseList; notBefore: PhraseList };

function claim(says: string, notAfter: string, notBefore: string): Claim {
  return {
    says: new PhraseList(says),
    notAfter: new PhraseList(notAfter),
    notBefore: new PhraseList(notBefore),
  };
}

function makes({ says, notAfter, notBefore }: Claim, words: string[]): boolean {
  return words.some((_, at) => {
    const length = says.lengthAt(words, at);
    return length > 0 && !notAfter.endsAt(words, at) && !notBefore.lengthAt(words, at + length);
  });
}

const NEW_BUILD = claim(
  `new build, newbuild, newly built, newly constructed, newly completed, off the plans, off plan,
  never lived in, never been lived in, house and land package, home and land package`,
  "for, for a, for your, like a, as a, than a, of a, among, amongst, surrounded by, next to",
  "potential, site, opportunity, nearby, next door, garage, deck, kitchen, sleepout, shed, school",
);

const BRAND_NEW = new PhraseList("brand new, brandnew");
const HOMES = new PhraseList("home, house, townhouse, apartment, unit, duplex, terrace, residence");
const NOT_HOMES = new PhraseList("home office, home theatre, home ventilation, house paint");
/** What may stand between the two, as in "brand new four-bedroom family home". */
const HOME_DETAILS = new PhraseList(`one, two, three, four, five, single, double, bed, bedroom,
  bedroomed, bath, bathroom, level, storey, family, standalone, stand alone, freehold, executive,
  luxury, modern, quality, brick, terraced, town, architectural, architecturally designed`);

/** A "brand new kitchen" is not one. */
function namesBrandNewHome(words: string[]): boolean {
  return words.some((_, start) => {
    let at = start + BRAND_NEW.lengthAt(words, start);
    if (at === start || NEW_BUILD.notAfter.endsAt(words, start)) return false;
    if (words[at] === BREAK && HOME_DETAILS.lengthAt(words, at + 1)) at++;
    while (HOME_DETAILS.lengthAt(words, at)) at += HOME_DETAILS.lengthAt(words, at);
    return HOMES.lengthAt(words, at) > 0 && !NOT_HOMES.lengthAt(words, at);
  });
}

/** With no thing after it, a headline's "brand new" can only mean the home. */
const BRAND_NEW_HEADLINE = claim(
  "brand new in, brand new and, brand new with, brand new.",
  "like, as, feels, looks, near, almost",
  "",
);

function isNewBuild({ property_type }: Advertised, { title, prose }: Reading): boolean {
  // The words of bare land tell of the home that could be built on it.
  if (property_type === "section" || property_type === "land") return false;
  return makes(NEW_BUILD, prose) || namesBrandNewHome(prose) || makes(BRAND_NEW_HEADLINE, title);
}

const PETS = claim(
  `pet friendly, dog friendly, cat friendly, pets allowed, pets are allowed, pets permitted,
  pets are permitted, pets welcome, pets are welcome, pets ok, pets okay, pets negotiable,
  pets considered, pets on approval, pets by approval, pets with approval, allows pets, dogs allowed,
  dogs welcome, cats allowed, bring your pets, bring the pets, for pets, for your pets,
  kids and pets, children and pets, pets and kids, pets and children`,
  "",
  "park, beach, cafe, walk, reserve, track, : no.",
);

/** In the order that they are tried, so "deadline sale by negotiation" is a deadline sale. */
const METHODS: [SaleMethod, Claim][] = [
  [
    "auction",
    claim(
      "auction",
      "passed in at, post, after, after the, forget the",
      "cancelled, passed in, was",
    ),
  ],
  ["deadline", claim("deadline, set date of sale, set sale date, set date sale", "", "has passed")],
  ["tender", claim("tender", "", "loving, love, care, touch")],
  ["negotiation", claim("negotiation, by neg, PBN, POA, price on application", "", "")],
];

function methodIn(words: string[]): SaleMethod | undefined {
  return METHODS.find(([, method]) => makes(method, words))?.[0];
}

/** A description outlives a failed auction, so a price that buyers can read counts for more. */
function saleMethod(listing: Advertised, { priceText, title, prose }: Reading): SaleMethod | null {
  if (listing.auction) return "auction";
  const named = methodIn(priceText) ?? methodIn(title);
  if (named) return named;
  if (advertisedPrice(listing) !== null) return "asking_price";
  // With no price of any kind, its page says "Price by negotiation".
  return methodIn(prose) ?? (listing.price_text ? null : "negotiation");
}

/** Each fact as it is stored, or else as the seller's words give it. */
export function statedFacts(listing: Advertised, reading: Reading): Facts {
  return {
    sale_method: listing.sale_method ?? saleMethod(listing, reading),
    new_build: listing.new_build || isNewBuild(listing, reading),
    pets_allowed: listing.pets_allowed || makes(PETS, reading.prose),
  };
}
