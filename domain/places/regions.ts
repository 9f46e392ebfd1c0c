/** The sixteen regions from north to south, then the Chatham Islands. */
export const REGIONS = [
  "Northland",
  "Auckland",
  "Waikato",
  "Bay of Plenty",
  "Gisborne",
  "Hawke's Bay",
  "Taranaki",
  "Manawatū-Whanganui",
  "Wellington",
  "Tasman",
  "Nelson",
  "Marlborough",
  "West Coast",
  "Canterbury",
  "Otago",
  "Southland",
  "Chatham Islands",
] as const;
export type Region = (typeof REGIONS)[number];

export const ISLANDS = {
  "North Island": REGIONS.slice(0, REGIONS.indexOf("Tasman")),
  "South Island": REGIONS.slice(REGIONS.indexOf("Tasman"), REGIONS.indexOf("Chatham Islands")),
};
