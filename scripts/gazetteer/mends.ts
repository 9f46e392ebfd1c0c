import { councilNamed } from "#domain/places/councils.ts";
import type { Region } from "#domain/places/regions.ts";
import type { Entry } from "./derive.ts";

// What the two sources get wrong or lack. All of it is model-written.

/** As "name, town". Each is a slip in the directory, an area, or a second name for another entry. */
const DROPPED = new Set(
  `North Shore, North Shore; Waitaki, Waitaki; Auckland West, Auckland; Manukau City, Auckland;
  Manukau Central, Auckland; Pukekohe West, Auckland; Maraetai Beach, Maraetai Beach;
  Te Atatū North, Auckland; Richmond, Nelson; Waikowhai, Waikowhai; Esplanade, Kaikōura;
  Frankton Junction, Hamilton; Pyes Pā, Pyes Pā`.split(/;\s+/),
);

/** Former cities. Their suburbs are Auckland's. */
const FORMER_CITIES = ["Manukau", "Waitākere"];

const CHANGED: Record<string, Partial<Entry>> = {
  "Manukau, Manukau": { town: "Auckland", lat: -36.993, lng: 174.88 },
  "Waitākere, Waitākere": { lat: -36.85, lng: 174.543, size: 1 },
  "Muriwai Beach, Muriwai Beach": { name: "Muriwai" },
  "Aotea, Aotea": { town: "Porirua", council: "Porirua", lat: -41.125, lng: 174.853 },
  "Windermere, Windermere": { town: "Tauranga" },
  "Wairau Valley, Blenheim": { town: "Wairau Valley" },
  "Atiamuri, Atiamuri": { council: "Rotorua", lat: -38.39, lng: 176.03 },
  "Urenui, Urenui": { lat: -39, lng: 174.39 },
  "Oturehua, Oturehua": { lat: -45.01, lng: 169.91 },
  "Swanson, Swanson": { town: "Auckland" },
};

/** By council: "name latitude longitude", then ">town" for a suburb and "@region" if it differs. */
const ADDED: Record<string, string> = {
  "Far North": `Coopers Beach -34.99 173.51, Waipapa -35.21 173.92, Waitangi -35.27 174.08,
    Karikari Peninsula -34.87 173.37, Houhora -34.8 173.11, Whangaroa -35.05 173.75`,
  Whangārei: `Tutukākā -35.61 174.52, Waipū Cove -36.03 174.5, Langs Beach -36.04 174.53,
    Kensington -35.71 174.32 >Whangārei, Riverside -35.72 174.34 >Whangārei,
    Avenues -35.73 174.31 >Whangārei, Whangārei Central -35.72 174.32 >Whangārei`,
  Kaipara: "Baylys Beach -35.95 173.75, Tinopai -36.25 174.25, Pahi -36.15 174.23",
  Auckland: `Albany Heights -36.71 174.69 >Auckland, Bayview -36.77 174.71 >Auckland,
    Fairview Heights -36.71 174.72 >Auckland, Long Bay -36.68 174.74 >Auckland,
    Northcote Point -36.82 174.74 >Auckland, Northcross -36.71 174.73 >Auckland,
    Sunnynook -36.76 174.74 >Auckland, Tōtara Vale -36.76 174.73 >Auckland,
    Waiake -36.71 174.75 >Auckland, Henderson Valley -36.9 174.59 >Auckland,
    Westgate -36.82 174.61 >Auckland, Herald Island -36.78 174.66 >Auckland,
    Point England -36.88 174.87 >Auckland, Wesley -36.9 174.73 >Auckland,
    Botany -36.93 174.91 >Auckland, Burswood -36.92 174.9 >Auckland,
    East Tāmaki Heights -36.95 174.92 >Auckland, Golflands -36.92 174.91 >Auckland,
    Northpark -36.92 174.92 >Auckland, Somerville -36.91 174.93 >Auckland,
    Clover Park -36.98 174.89 >Auckland, Goodwood Heights -36.99 174.9 >Auckland,
    Tōtara Heights -37 174.9 >Auckland, Conifer Grove -37.05 174.91 >Papakura,
    Pahurehure -37.07 174.93 >Papakura, Rosehill -37.08 174.94 >Papakura,
    Arkles Bay -36.64 174.74 >Whangaparāoa, Army Bay -36.61 174.81 >Whangaparāoa,
    Matakatia -36.62 174.78 >Whangaparāoa, Tindalls Beach -36.62 174.77 >Whangaparāoa,
    Millwater -36.61 174.67 >Silverdale, Milldale -36.61 174.65 >Silverdale,
    Hatfields Beach -36.57 174.69, Waiwera -36.55 174.71, Stillwater -36.64 174.71,
    Coatesville -36.72 174.64, Matakana -36.35 174.72, Omaha -36.34 174.78,
    Algies Bay -36.43 174.74, Puhoi -36.51 174.66, Kawau Island -36.42 174.85,
    Huia -37 174.57, Karekare -36.99 174.48, Bethells Beach -36.89 174.45,
    Kingseat -37.13 174.8, Kawakawa Bay -36.95 175.16, Onetangi -36.79 175.08 >Waiheke Island,
    Palm Beach -36.78 175.04 >Waiheke Island`,
  "Thames-Coromandel": `Cooks Beach -36.84 175.74, Hahei -36.84 175.8, Matarangi -36.73 175.66,
    Kūaotunu -36.72 175.73, Onemana -37.15 175.88, Whangapoua -36.71 175.61`,
  Hauraki: "Whiritoa -37.28 175.9",
  Hamilton: `Hamilton Central -37.79 175.28 >Hamilton, Huntington -37.74 175.29 >Hamilton,
    St Andrews -37.75 175.26 >Hamilton, Silverdale -37.79 175.33 >Hamilton,
    Fitzroy -37.82 175.3 >Hamilton, Bader -37.81 175.29 >Hamilton, Maeroa -37.78 175.26 >Hamilton,
    Chedworth -37.75 175.29 >Hamilton, Fairview Downs -37.76 175.3 >Hamilton,
    Western Heights -37.79 175.23 >Hamilton, Harrowfield -37.74 175.26 >Hamilton`,
  Waitomo: "Awakino -38.66 174.63",
  Taupō: `Kinloch -38.66 175.92, Nukuhau -38.68 176.07 >Taupō,
    Richmond Heights -38.71 176.1 >Taupō, Omori -38.9 175.76, Motuoapa -38.93 175.87`,
  Rotorua:
    "Waiotapu -38.35 176.37 @Waikato, Lake Tarawera -38.19 176.37, Lake Ōkāreka -38.17 176.35",
  Tauranga: "Ohauiti -37.75 176.16 >Tauranga, Hairini -37.72 176.17 >Tauranga",
  Hastings: "Te Awanga -39.63 176.98",
  Napier: "Pirimai -39.52 176.89 >Napier",
  Wairoa: "Māhia -39.09 177.91",
  Stratford: "Whangamōmona -39.14 174.74 @Manawatū-Whanganui, Toko -39.34 174.4",
  Horowhenua: "Waitārere Beach -40.55 175.2",
  Manawatū: "Himatangi Beach -40.37 175.24",
  "Kāpiti Coast": `Waikanae Beach -40.86 175.03, Otaihanga -40.88 175.02, Peka Peka -40.83 175.06,
    Te Horo Beach -40.79 175.09`,
  Porirua: "Rānui -41.14 174.85 >Porirua",
  "Lower Hutt": `Hutt Central -41.21 174.91 >Lower Hutt, Korokoro -41.22 174.87 >Lower Hutt,
    Lowry Bay -41.26 174.91 >Lower Hutt`,
  Wellington: `Broadmeadows -41.24 174.8 >Wellington, Highbury -41.3 174.76 >Wellington,
    Pipitea -41.27 174.78 >Wellington, Rongotai -41.32 174.8 >Wellington,
    Kingston -41.32 174.76 >Wellington, Southgate -41.34 174.78 >Wellington`,
  Masterton: "Lansdowne -40.94 175.68 >Masterton, Riversdale Beach -41.09 176.07",
  "South Wairarapa": "Lake Ferry -41.39 175.15, Ngawi -41.59 175.23",
  Tasman: `Pōhara -40.83 172.88, Kaiteriteri -41.04 173.02, Ruby Bay -41.24 173.08,
    St Arnaud -41.8 172.85`,
  Nelson: "The Wood -41.27 173.29 >Nelson, Nelson Central -41.27 173.28 >Nelson",
  Christchurch: `Edgeware -43.51 172.64 >Christchurch, Islington -43.54 172.51 >Christchurch,
    Broomfield -43.53 172.53 >Christchurch, Cass Bay -43.61 172.69`,
  Waitaki: `Otematata -44.61 170.19 @Canterbury, Lake Ōhau -44.27 169.84 @Canterbury,
    Moeraki -45.37 170.85, Ngapara -44.95 170.75, Pukeuri -45.03 171.03`,
  "Central Otago": "Bannockburn -45.09 169.16, Naseby -45.02 170.15",
  "Queenstown-Lakes": `Albert Town -44.68 169.19, Luggate -44.75 169.28, Cardrona -44.88 169,
    Kingston -45.33 168.71, Lake Hayes -44.99 168.81 >Queenstown,
    Kelvin Heights -45.05 168.69 >Queenstown, Fernhill -45.04 168.64 >Queenstown,
    Shotover Country -45 168.77 >Queenstown`,
  Dunedin: `Dunedin Central -45.88 170.5 >Dunedin, North Dunedin -45.86 170.51 >Dunedin,
    Belleknowes -45.87 170.48 >Dunedin, Kaikorai -45.86 170.48 >Dunedin,
    Company Bay -45.86 170.6 >Dunedin`,
  Clutha: "Kaka Point -46.38 169.78",
  Southland: "Manapouri -45.57 167.61, Oban -46.9 168.13 >Stewart Island",
};

function added(): Entry[] {
  return Object.entries(ADDED).flatMap(([councilName, places]) =>
    places.split(/,\s+/).map((text) => {
      const council = councilNamed(councilName);
      const [, name, lat, lng, town, region] =
        /^(.+) (-[\d.]+) ([\d.]+)(?: >([^@]+?))?(?: @(.+))?$/.exec(text) ?? [];
      if (!council || !name) throw new Error(`Cannot read "${text}" under ${councilName}.`);
      return {
        name,
        town: town ?? name,
        council: council.shortName,
        region: (region as Region | undefined) ?? council.region,
        lat: Number(lat),
        lng: Number(lng),
        size: 0,
      };
    }),
  );
}

export function mend(entries: Entry[]): Entry[] {
  const kept = entries.flatMap((entry) => {
    const key = `${entry.name}, ${entry.town}`;
    // The directory has one school of Waipawa's in the Wairarapa.
    if (DROPPED.has(key) || (entry.name === "Waipawa" && entry.region === "Wellington")) return [];
    const changed = { ...entry, ...CHANGED[key] };
    if (entry.name === entry.town) return { ...changed, town: CHANGED[key]?.town ?? changed.name };
    return FORMER_CITIES.includes(entry.town) ? { ...changed, town: "Auckland" } : changed;
  });
  return [...kept, ...added()];
}
