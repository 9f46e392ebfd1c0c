import type { Region } from "./regions.ts";

/** The first two digits that each region's postcodes can have. Rural rounds cross boundaries. */
const PREFIXES: Record<Region, [first: number, last: number][]> = {
  Northland: [
    [1, 5],
    [9, 9],
  ],
  Auckland: [[5, 26]],
  Waikato: [
    [21, 26],
    [30, 30],
    [32, 39],
    [43, 43],
  ],
  "Bay of Plenty": [
    [30, 31],
    [33, 33],
    [36, 36],
  ],
  Gisborne: [[40, 40]],
  "Hawke's Bay": [[40, 42]],
  Taranaki: [
    [43, 43],
    [45, 46],
  ],
  "Manawatū-Whanganui": [
    [39, 39],
    [43, 49],
    [55, 55],
  ],
  Wellington: [[50, 69]],
  Tasman: [[70, 71]],
  Nelson: [[70, 71]],
  Marlborough: [[71, 72]],
  "West Coast": [
    [70, 70],
    [78, 78],
  ],
  Canterbury: [
    [72, 89],
    [94, 94],
  ],
  Otago: [[90, 97]],
  Southland: [[95, 99]],
  "Chatham Islands": [
    [80, 80],
    [89, 89],
  ],
};

/** Empty for what is no postcode. A spreadsheet drops the zero from 0230. */
export function regionsOfPostcode(postcode: string): Region[] {
  if (!/^\d{3,4}$/.test(postcode)) return [];
  const prefix = Math.floor(Number(postcode) / 100);
  return (Object.keys(PREFIXES) as Region[]).filter((region) =>
    PREFIXES[region].some(([first, last]) => prefix >= first && prefix <= last),
  );
}
