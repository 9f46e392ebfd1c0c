import { MEMBERS } from "./district-members.ts";
import { DISTRICT_REGIONS, DISTRICTS, type District, namesOf } from "./districts.ts";
import type { Region } from "./regions.ts";

export type InformalDistrict = {
  name: string;
  otherNames: string[];
  region: Region;
  /** Towns and suburbs, by name. A town brings its suburbs with it. */
  members: string[];
  /** The ids of the councils that it holds whole. */
  councils: string[];
};

const list = (names = ""): string[] => names.split(/,\s+/).filter(Boolean);

/** The `district` filter has these too, but as places they are councils. */
const COUNCIL_DISTRICTS: District[] = ["Kāpiti Coast", "Queenstown Lakes", "Central Otago"];

const WHOLE_COUNCILS: Partial<Record<District, string>> = {
  "Coromandel Peninsula": "thames-coromandel-district",
  "Hutt Valley": "lower-hutt-city, upper-hutt-city",
  Wairarapa: "masterton-district, carterton-district, south-wairarapa-district",
};

const MORE_NAMES: Partial<Record<District, string>> = {
  "North Shore": "The North Shore",
  "West Auckland": "Waitākere, Waitākere Ranges, Auckland West",
  "Bay of Islands": "The Bay of Islands, Pēwhairangi",
  "Coromandel Peninsula": "Coromandel, Te Tara-o-te-Ika-a-Māui",
  "Hutt Valley": "Hutt",
  Wairarapa: "The Wairarapa",
  "Golden Bay": "Mohua",
  "Banks Peninsula": "Horomaka",
};

type Written = { region: Region; otherNames?: string; members?: string; councils?: string };

/** Model-written. The first five were councils until 2010, and addresses still give them. */
const FURTHER_DISTRICTS: Record<string, Written> = {
  "Central Auckland": {
    region: "Auckland",
    otherNames: "Auckland Isthmus, Auckland Central Suburbs",
    members: `Auckland Central, Avondale, Balmoral, Blockhouse Bay, Eden Terrace, Ellerslie, Epsom,
      Freemans Bay, Glen Innes, Glendowie, Grafton, Greenlane, Grey Lynn, Herne Bay, Hillsborough,
      Kingsland, Kohimarama, Lynfield, Meadowbank, Mission Bay, Morningside, Mount Albert,
      Mount Eden, Mount Roskill, Mount Wellington, New Windsor, Newmarket, Newton, One Tree Hill,
      Onehunga, Ōrākei, Oranga, Ōwairaka, Panmure, Parnell, Penrose, Point Chevalier, Point England,
      Ponsonby, Remuera, Rosebank, Royal Oak, Sandringham, St Heliers, St Johns, St Marys Bay,
      Stonefields, Tāmaki, Te Papapa, Three Kings, Waterview, Wesley, Western Springs, Westmere`,
  },
  "Manukau City": {
    region: "Auckland",
    members: `${MEMBERS["East Auckland"]}, Clendon, Clendon Park, Clevedon, Clover Park, Favona,
      Goodwood Heights, Homai, Māngere, Māngere Bridge, Māngere Central, Māngere East, Manukau,
      Manurewa, Manurewa East, Ōtara, Ōtara South, Papatoetoe, Randwick Park, The Gardens,
      Tōtara Heights, Wattle Downs, Weymouth, Wiri`,
  },
  Rodney: {
    region: "Auckland",
    members: `${MEMBERS["Hibiscus Coast"]}, Ahuroa, Algies Bay, Coatesville, Dairy Flat,
      Helensville, Huapai, Kaukapakapa, Kumeū, Matakana, Muriwai, Omaha, Parakai, Puhoi, Riverhead,
      Snells Beach, Tapora, Waimauku, Wainui, Warkworth, Wellsford`,
  },
  Franklin: {
    region: "Auckland",
    members: `Bombay, Buckland, Hunua, Karaka, Mauku, Paerata, Patumahoe, Pukekohe, Ramarama,
      Waiuku`,
  },
  "Hauraki Gulf Islands": {
    region: "Auckland",
    otherNames: "Gulf Islands",
    members: "Great Barrier Island, Kawau Island, Okiwi, Tryphena, Waiheke Island",
  },
  "North Canterbury": {
    region: "Canterbury",
    councils: "waimakariri-district, hurunui-district, kaikoura-district",
  },
  "South Canterbury": {
    region: "Canterbury",
    councils: "timaru-district, mackenzie-district, waimate-district",
  },
};

export const INFORMAL_DISTRICTS: InformalDistrict[] = [
  ...DISTRICTS.filter((name) => !COUNCIL_DISTRICTS.includes(name)).map((name) => ({
    name,
    otherNames: [...namesOf(name).slice(1), ...list(MORE_NAMES[name])],
    region: DISTRICT_REGIONS[name],
    // Names would also bring in their namesakes from other councils.
    members: WHOLE_COUNCILS[name] ? [] : list(MEMBERS[name]),
    councils: list(WHOLE_COUNCILS[name]),
  })),
  ...Object.entries(FURTHER_DISTRICTS).map(([name, { region, otherNames, members, councils }]) => ({
    name,
    otherNames: list(otherNames),
    region,
    members: list(members),
    councils: list(councils),
  })),
];
