import { fold } from "#domain/text/fold.ts";

// Saved searches and links hold these names. To rename one, keep the old name in OTHER_NAMES.

/** Informal areas that buyers name and addresses do not, each with its region. */
export const DISTRICT_REGIONS = {
  "Bay of Islands": "Northland",
  "Hibiscus Coast": "Auckland",
  "North Shore": "Auckland",
  "West Auckland": "Auckland",
  "East Auckland": "Auckland",
  "South Auckland": "Auckland",
  "Coromandel Peninsula": "Waikato",
  "Kāpiti Coast": "Wellington",
  "Hutt Valley": "Wellington",
  Wairarapa: "Wellington",
  "Golden Bay": "Tasman",
  "Banks Peninsula": "Canterbury",
  "Queenstown Lakes": "Otago",
  "Central Otago": "Otago",
  "Otago Peninsula": "Otago",
} as const;
export type District = keyof typeof DISTRICT_REGIONS;

export const DISTRICTS = Object.keys(DISTRICT_REGIONS) as District[];

const OTHER_NAMES: Partial<Record<District, string[]>> = {
  "North Shore": ["Northshore", "The Shore", "Auckland North Shore", "Auckland's North Shore"],
  "Coromandel Peninsula": ["The Coromandel", "Thames-Coromandel"],
  "Kāpiti Coast": ["Kāpiti"],
  "Hutt Valley": ["The Hutt", "The Hutt Valley"],
};

export function namesOf(district: District): string[] {
  return [district, ...(OTHER_NAMES[district] ?? [])];
}

const BY_NAME = new Map(
  DISTRICTS.flatMap((district) => namesOf(district).map((name) => [fold(name), district])),
);

export function districtNamed(text: string): District | undefined {
  return BY_NAME.get(fold(text));
}
