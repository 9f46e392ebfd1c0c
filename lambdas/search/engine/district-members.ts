import {
  DISTRICT_REGIONS,
  DISTRICTS,
  type District,
  districtNamed,
  namesOf,
} from "#domain/search/districts.ts";
import { type Phrase, phraseContains, toPhrase } from "#domain/search/words.ts";

/** Towns and suburbs. A place that people put on either side of a boundary is left out. */
export const MEMBERS: Record<District, string> = {
  "Bay of Islands": `Haruru, Haruru Falls, Kawakawa, Kerikeri, Opua, Paihia, Purerua, Russell,
    Waitangi`,
  "Hibiscus Coast": `Arkles Bay, Army Bay, Gulf Harbour, Hatfields Beach, Manly, Matakatia,
    Millwater, Ōrewa, Red Beach, Silverdale, Stanmore Bay, Tindalls Beach, Waiwera, Whangaparāoa`,
  "North Shore": `Albany, Albany Heights, Bayswater, Bayview, Beach Haven, Belmont, Birkdale,
    Birkenhead, Browns Bay, Campbells Bay, Castor Bay, Chatswood, Devonport, Fairview Heights,
    Forrest Hill, Glenfield, Greenhithe, Hauraki, Hillcrest, Long Bay, Mairangi Bay, Milford,
    Murrays Bay, Narrow Neck, North Shore City, Northcote, Northcote Point, Northcross, Oteha,
    Oteha Valley, Pinehill, Rosedale, Rothesay Bay, Schnapper Rock, Stanley Point, Sunnynook,
    Takapuna, Takapuna North, Torbay, Tōtara Vale, Unsworth Heights, Waiake, Wairau Valley,
    Windsor Park`,
  "West Auckland": `Auckland West, Glen Eden, Glendene, Green Bay, Henderson, Henderson Valley,
    Hobsonville, Hobsonville Point, Huia, Karekare, Kelston, Konini, Laingholm, Lincoln, Massey,
    Massey East, McLaren Park, New Lynn, Oratia, Piha, Rānui, Royal Heights, Sunnyvale, Swanson,
    Te Atatū, Te Atatū North, Te Atatū Peninsula, Te Atatū South, Titirangi, Waiatarua, Waima,
    Waitākere, Waitākere City, West Harbour, Western Heights, Westgate, Whenuapai, Woodlands Park`,
  "East Auckland": `Beachlands, Botany, Botany Downs, Bucklands Beach, Burswood, Cockle Bay,
    Dannemora, East Tāmaki, East Tāmaki Heights, Eastern Beach, Farm Cove, Flat Bush, Golflands,
    Half Moon Bay, Highland Park, Howick, Howick South, Howick West, Maraetai, Maraetai Beach,
    Mellons Bay, Northpark, Pakuranga, Pakuranga Heights, Shelly Park, Somerville, Sunnyhills,
    Whitford`,
  "South Auckland": `Clendon, Clendon Park, Clover Park, Conifer Grove, Drury, Favona,
    Goodwood Heights, Hingaia, Homai, Māngere, Māngere Bridge, Māngere Central, Māngere East,
    Manukau, Manukau Central, Manukau City, Manurewa, Manurewa East, Opaheke, Ōtāhuhu, Ōtara,
    Ōtara South, Pahurehure, Papakura, Papatoetoe, Randwick Park, Red Hill, Rosehill, Takanini,
    The Gardens, Tōtara Heights, Wattle Downs, Weymouth, Wiri`,
  "Coromandel Peninsula": `Colville, Cooks Beach, Coromandel, Hahei, Hikuai, Hot Water Beach,
    Kennedy Bay, Kūaotunu, Matarangi, Onemana, Pauanui, Tairua, Tapu, Te Puru, Te Rerenga, Thames,
    Whangamatā, Whangapoua, Whitianga`,
  "Kāpiti Coast": `Ōtaki, Ōtaki Beach, Otaihanga, Paekākāriki, Paraparaumu, Paraparaumu Beach,
    Peka Peka, Raumati, Raumati Beach, Raumati South, Te Horo, Te Horo Beach, Waikanae,
    Waikanae Beach`,
  // Its suburbs are listed too, since sellers often give Wellington as their city.
  "Hutt Valley": `Lower Hutt, Upper Hutt, Alicetown, Arakura, Avalon, Belmont, Birchville, Boulcott,
    Brown Owl, Days Bay, Eastbourne, Elderslea, Epuni, Fairfield, Glendale, Gracefield, Heretaunga,
    Homedale, Hutt Central, Kelson, Korokoro, Māoribank, Maungaraki, Moera, Naenae, Normandale,
    Parkway, Petone, Pinehaven, Riverstone Terraces, Silverstream, Stokes Valley, Taitā, Te Marua,
    Tōtara Park, Trentham, Upper Hutt Central, Wainuiomata, Waiwhetū, Wallaceville, Waterloo, Woburn`,
  Wairarapa: `Carterton, Castlepoint, Featherston, Gladstone, Greytown, Kopuaranga, Kuripuni,
    Lake Ferry, Martinborough, Masterton, Mauriceville, Ngawi, Opaki, Pirinoa, Riversdale Beach,
    Solway, South Wairarapa, Tinui, Wainuioru`,
  "Golden Bay": "Collingwood, Ligar Bay, Motupipi, Pōhara, Tākaka, Tata Beach",
  "Banks Peninsula": `Akaroa, Cass Bay, Charteris Bay, Corsair Bay, Diamond Harbour, Duvauchelle,
    Governors Bay, Le Bons Bay, Little River, Lyttelton, Okains Bay, Pigeon Bay, Purau, Wainui`,
  "Queenstown Lakes": `Albert Town, Arrowtown, Arthurs Point, Cardrona, Frankton, Glenorchy,
    Hāwea Flat, Jack's Point, Kelvin Heights, Lake Hāwea, Lake Hayes, Luggate, Makarora, Queenstown,
    Wānaka`,
  "Central Otago": `Alexandra, Bannockburn, Clyde, Cromwell, Millers Flat, Naseby, Omakau, Ophir,
    Oturehua, Ranfurly, Roxburgh, St Bathans, Tarras`,
  "Otago Peninsula": "Broad Bay, Company Bay, Harington Point, Macandrew Bay, Ōtākou, Portobello",
};

type Holder = { district: District; region: Phrase };

const HOLDERS = new Map<string, Holder[]>();
for (const district of DISTRICTS) {
  const holder = { district, region: toPhrase(DISTRICT_REGIONS[district]) };
  for (const name of [...namesOf(district), ...MEMBERS[district].split(",")]) {
    const { key } = toPhrase(name);
    HOLDERS.set(key, [...(HOLDERS.get(key) ?? []), holder]);
  }
}

/** The suburb decides before the city, since "Howick, Manukau" is in East Auckland. */
export function districtOf(suburb: Phrase, city: Phrase, region: Phrase): District | undefined {
  // With no region, a suburb could be any of its namesakes.
  if (!region.key) return HOLDERS.get(city.key)?.[0]?.district;
  const holding = ({ key }: Phrase): District | undefined =>
    HOLDERS.get(key)?.find((holder) => phraseContains(region, holder.region))?.district;
  // Some sellers give a district, such as Wairarapa, for the region.
  return holding(suburb) ?? holding(city) ?? districtNamed(region.folded);
}
