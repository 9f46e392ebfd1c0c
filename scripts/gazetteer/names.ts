import { placeKey } from "#domain/places/place.ts";
import { REGIONS, type Region } from "#domain/places/regions.ts";
import { fold } from "#domain/text/fold.ts";

/** Neither source has macrons. This list of words that take them is model-written, and partial. */
const WITH_MACRONS = `
  Ākina Atatū Eketāhuna Hāwea Hāwera Kaikōura Kāpiti Kumeū Kūiti Māhia Maketū Māngere Māori
  Māoribank Māpua Ngāruawāhia Ngongotahā Ōakura Ōhaeawai Ōhau Ōhaupō Ōhope Ōkaihau Ōkato Ōmāpere
  Ōmokoroa Ōpōtiki Ōpunake Ōrākei Ōrewa Ōtāhuhu Ōtaki Ōtara Ōtorohanga Ōtūmoetai Ōwairaka Ōwhango
  Ōwhata Ōwhiro Pā Paekākāriki Pāpāmoa Pātea Pāuatahanui Pōkeno Putāruru Rānui Ruakākā Ruatōria
  Tāhunanui Taitā Tākaka Tāmaki Tāneatua Taupō Tīrau Tītahi Tōtara Tūrangi Waipū Waitākere Waiwhetū
  Wānaka Whakatāne Whangamatā Whangaparāoa Whangārei`;

const SPELLINGS = new Map([
  ...WITH_MACRONS.trim()
    .split(/\s+/)
    .map((word) => [fold(word), word] as const),
  ["mt", "Mount"],
  ["saint", "St"],
  ["cbd", "Central"],
  ["wanganui", "Whanganui"],
  ["vllage", "Village"],
]);

/** Drops what the directory adds to tell namesakes apart, as in "Frankton-Hamilton". */
export function tidyName(name: string): string {
  return name
    .replace(/\s*[-(,].*$/, "")
    .split(" ")
    .map((word) => SPELLINGS.get(fold(word)) ?? word)
    .join(" ");
}

export function regionNamed(name: string): Region | undefined {
  // The Chatham Islands have no regional council.
  if (name === "Area Outside Region") return "Chatham Islands";
  return REGIONS.find((region) => placeKey(region) === placeKey(name));
}
