import type { NearbySchool } from "#domain/listings/listing.ts";
import type { SaleMethod } from "#domain/listings/options.ts";
import { distanceKm, type Point } from "#domain/places/distance.ts";
import { type Dice, inTurn } from "./dice.ts";
import type { StyleName } from "./styles.ts";
import wording from "./wording.json" with { type: "json" };

const NOTICE = "DEMO LISTING: an invented property, not for sale.";

const BIRDS = ["Bellbird", "Fantail", "Godwit", "Dotterel", "Silvereye", "Shearwater", "Tomtit"];
const FEATURES = ["bank", "brook", "field", "gate", "mere", "ridge", "vale", "wood"];
const STREET_KINDS = ["Street", "Road", "Terrace", "Lane", "Crescent", "Place", "Avenue", "Rise"];
const NUMBER_WORDS = ["no", "one", "two", "three", "four", "five"];

const SCHOOL_KINDS = [
  ["School", "Primary (Year 1-6)"],
  ["Intermediate", "Intermediate (Year 7-8)"],
  ["College", "Secondary (Year 9-15)"],
] as const;

const CLOSINGS: Record<SaleMethod, string[]> = {
  asking_price: ["The price is on the table, so come and see it.", "Settlement can be flexible."],
  negotiation: ["The owners are ready to talk.", "All written offers will be considered."],
  auction: ["It goes to auction unless sold before.", "Do your homework and be ready to bid."],
  tender: ["Ask for the tender documents.", "It will not be sold before tenders close."],
  deadline: [
    "Offers close on the deadline, unless sold before.",
    "Conditional offers are welcome.",
  ],
};

type Facts = {
  style: StyleName;
  /** How many listings of this style came before. */
  turn: number;
  suburb: string;
  beds: number | null;
  baths: number | null;
  sale_method: SaleMethod;
};

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function counted(count: number, noun: string): string {
  return `${NUMBER_WORDS[count]} ${noun}${count === 1 ? "" : "s"}`;
}

function roomsSentence({ beds, baths, suburb }: Facts, dice: Dice): string {
  if (beds === null || baths === null) return `Come and walk the boundaries in ${suburb}.`;
  const rooms = `${counted(beds, "bedroom")} and ${counted(baths, "bathroom")}`;
  return dice.pick([
    `With ${rooms}, it is an easy place to call home in ${suburb}.`,
    `The plan gives you ${rooms}, with storage where you need it.`,
    `You get ${rooms}, and all of ${suburb} on the doorstep.`,
  ]);
}

export function listingText(
  facts: Facts,
  dice: Dice,
): { title: string; description: string; highlights: string[] } {
  const { titles, openings, features } = wording[facts.style];
  const title = inTurn(titles, facts.turn)
    .replace("{beds}", NUMBER_WORDS[facts.beds ?? 0] ?? "")
    .replace("{suburb}", facts.suburb);
  const closing = `${roomsSentence(facts, dice)} ${dice.pick(CLOSINGS[facts.sale_method])}`;
  return {
    title: capitalised(title),
    description: [NOTICE, dice.several(openings, 2).join(" "), closing].join("\n\n"),
    highlights: dice.several(features, dice.whole(4, 6)),
  };
}

/** Such as "Godwitmere": made up, so that no real address or school is advertised. */
function inventedName(dice: Dice): string {
  return dice.pick(BIRDS) + dice.pick(FEATURES);
}

export function inventedAddress(style: StyleName, dice: Dice): string {
  const street = `${inventedName(dice)} ${dice.pick(STREET_KINDS)}`;
  const number = dice.whole(2, 148);
  if (style === "apartments")
    return `${dice.whole(2, 9)}${dice.pick([..."ABCDE"])}/${number} ${street}`;
  if (style === "townhouses" || style === "brick-unit")
    return `${dice.whole(1, 2)}/${number} ${street}`;
  if (style === "section" || style === "farmland") return `Lot ${dice.whole(1, 24)} ${street}`;
  return `${number} ${street}`;
}

export function inventedSchools(home: Point, dice: Dice): NearbySchool[] {
  return SCHOOL_KINDS.map(([suffix, type], index) => {
    const bearing = dice.between(0, 2 * Math.PI);
    const degrees = 0.002 + 0.0015 * index + dice.between(0, 0.001);
    const position = {
      lat: Number((home.lat + degrees * Math.cos(bearing)).toFixed(5)),
      lng: Number((home.lng + degrees * Math.sin(bearing) * 1.3).toFixed(5)),
    };
    const distance = Number(distanceKm(home, position).toFixed(2));
    return { name: `${inventedName(dice)} ${suffix}`, type, distance, ...position };
  }).sort((a, b) => a.distance - b.distance);
}
