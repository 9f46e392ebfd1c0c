import { placeKey, slug } from "./place.ts";
import { REGIONS, type Region } from "./regions.ts";

/** The 67 city and district councils, each under the region where most of its people live. */
const BY_REGION: Record<Region, string> = {
  Northland: "Far North District, Whangārei District, Kaipara District",
  Auckland: "Auckland Council",
  Waikato: `Thames-Coromandel District, Hauraki District, Waikato District, Matamata-Piako District,
    Hamilton City, Waipā District, Ōtorohanga District, South Waikato District, Waitomo District,
    Taupō District`,
  "Bay of Plenty": `Western Bay of Plenty District, Tauranga City, Rotorua District,
    Whakatāne District, Kawerau District, Ōpōtiki District`,
  Gisborne: "Gisborne District",
  "Hawke's Bay": "Wairoa District, Hastings District, Napier City, Central Hawke's Bay District",
  Taranaki: "New Plymouth District, Stratford District, South Taranaki District",
  "Manawatū-Whanganui": `Ruapehu District, Whanganui District, Rangitīkei District,
    Manawatū District, Palmerston North City, Tararua District, Horowhenua District`,
  Wellington: `Kāpiti Coast District, Porirua City, Upper Hutt City, Lower Hutt City,
    Wellington City, Masterton District, Carterton District, South Wairarapa District`,
  Tasman: "Tasman District",
  Nelson: "Nelson City",
  Marlborough: "Marlborough District",
  "West Coast": "Buller District, Grey District, Westland District",
  Canterbury: `Kaikōura District, Hurunui District, Waimakariri District, Christchurch City,
    Selwyn District, Ashburton District, Timaru District, Mackenzie District, Waimate District`,
  Otago: `Waitaki District, Central Otago District, Queenstown-Lakes District, Dunedin City,
    Clutha District`,
  Southland: "Southland District, Gore District, Invercargill City",
  "Chatham Islands": "Chatham Islands Territory",
};

/** Councils with homes in further regions. Each of their towns and suburbs has its own region. */
const STRADDLES: Record<string, Region[]> = {
  "Rotorua District": ["Waikato"],
  "Taupō District": ["Bay of Plenty", "Hawke's Bay", "Manawatū-Whanganui"],
  "Waitomo District": ["Manawatū-Whanganui"],
  "Stratford District": ["Manawatū-Whanganui"],
  "Rangitīkei District": ["Hawke's Bay"],
  "Tararua District": ["Wellington"],
  "Waitaki District": ["Canterbury"],
};

export type Council = {
  id: string;
  name: string;
  /** "Far North" for Far North District. */
  shortName: string;
  region: Region;
  otherRegions: Region[];
  /** Whether the whole of it goes by its city's name, as Mosgiel is in Dunedin. */
  isCity: boolean;
};

export const COUNCILS: Council[] = REGIONS.flatMap((region) =>
  BY_REGION[region].split(/,\s+/).map((name) => ({
    id: slug(name),
    name,
    shortName: name.replace(/ \w+$/, ""),
    region,
    otherRegions: STRADDLES[name] ?? [],
    isCity: / (City|Council)$/.test(name),
  })),
);

const BY_KEY = new Map(COUNCILS.map((council) => [placeKey(council.name), council]));

/** With or without its macrons and its last word. */
export function councilNamed(name: string): Council | undefined {
  return BY_KEY.get(placeKey(name));
}
