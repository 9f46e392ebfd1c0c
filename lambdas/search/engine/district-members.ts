import { MEMBERS } from "#domain/places/district-members.ts";
import {
  DISTRICT_REGIONS,
  DISTRICTS,
  type District,
  districtNamed,
  namesOf,
} from "#domain/places/districts.ts";
import { type Phrase, phraseContains, toPhrase } from "#domain/search/words.ts";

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
