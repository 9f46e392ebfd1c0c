import { expect, it } from "vitest";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { distanceKm } from "#domain/places/distance.ts";
import { resolveAddress } from "#domain/places/resolve.ts";

function resolved(text, clues) {
  const [suburb, city, region] = text.split("|");
  const resolution = resolveAddress({ suburb, city, region, ...clues }, builtInGazetteer());
  return resolution.place?.id ?? resolution.status;
}

it.each([
  // A suburb, then its council.
  ["Kerikeri|Far North", "kerikeri.far-north"],
  ["Paeroa|Hauraki", "paeroa.hauraki"],
  ["Hauraki|North Shore City", "hauraki.auckland"],
  ["Raglan|Waikato", "raglan.waikato"],
  ["Reporoa|Rotorua", "reporoa.rotorua"],
  ["Wanaka|Queenstown Lakes District Council", "wanaka.queenstown-lakes"],
  ["Queenstown|Central Otago", "queenstown.queenstown-lakes"],
  ["Wanaka|Wanaka|Central Otago / Lakes District", "wanaka.queenstown-lakes"],
  ["Ohaeawai|Kaikohe, Far North", "ohaeawai.far-north"],
  // Auckland's former cities.
  ["Henderson|Waitakere City|Auckland", "henderson.auckland"],
  ["Howick|Manukau", "howick.auckland"],
  ["Mt Eden|Auckland City", "mount-eden.auckland"],
  ["Silverdale|Rodney", "silverdale.auckland"],
  ["Pokeno|Franklin|Auckland", "pokeno.waikato"],
  ["Oneroa|Waiheke Island", "oneroa.auckland"],
  // A town as the suburb, or a region and no city.
  ["Papakura|Auckland", "papakura.auckland"],
  ["Lincoln|Lincoln", "lincoln.selwyn"],
  ["Richmond|Nelson", "richmond.tasman"],
  ["New Lynn||Auckland", "new-lynn.auckland"],
  ["Richmond||Canterbury", "richmond.christchurch"],
  ["Greytown||Wairarapa", "greytown.south-wairarapa"],
  ["Motueka|Tasman|Nelson / Tasman", "motueka.tasman"],
  // Other ways of writing it.
  ["Riccarton|Ōtautahi", "riccarton.christchurch"],
  ["Stoke|Whakatū", "stoke.nelson"],
  ["Frankton|Tāhuna", "frankton.queenstown-lakes"],
  ["Richmond (Tasman)", "richmond.tasman"],
  ["Ponsonby Auckland", "ponsonby.auckland"],
  ["Ponsonby|Aukland", "ponsonby.auckland"],
  ["Remeura|Auckland 1050, New Zealand", "remuera.auckland"],
  ["CBD|Auckland", "auckland-central.auckland"],
  ["City Centre|Auckland City", "auckland-central.auckland"],
  ["Levin East|Horowhenua", "levin.horowhenua"],
  ["Hillcrest|Hamilton|Auckland", "hillcrest.hamilton"],
  ["Remuera/Meadowbank|Auckland", "remuera.auckland"],
  ["Raumati Beach Kapiti Coast Wellington", "raumati-beach.kapiti-coast"],
  ["Ngaaruawaahia|Waikato", "ngaruawahia.waikato"],
  ["Near Oxford|Canterbury", "oxford.waimakariri"],
  ["Onehunga|Aukland City", "onehunga.auckland"],
  ["Manurewa|Manakau", "manurewa.auckland"],
  ["Te Kamo|Whangārei", "kamo.whangarei"],
  ["Epsum|Auckland", "epsom.auckland"],
  // A city cut short.
  ["Naenae|L Hutt", "naenae.lower-hutt"],
  ["Westown|NP", "westown.new-plymouth"],
  ["Cambridge||WKO", "cambridge.waipa"],
  ["Roslyn|Palmerston", "roslyn.palmerston-north"],
  // The wider name first.
  ["Auckland|Ponsonby", "ponsonby.auckland"],
  ["Queenstown|Frankton", "frankton.queenstown-lakes"],
  ["Tasman|Motueka", "tasman.tasman"],
  // An area with no agreed border, or the one next door.
  ["Owaka|The Catlins", "owaka.clutha"],
  ["Nowhere|Hokianga", "northland"],
  ["Taumarunui|Nowhere", "taumarunui.ruapehu"],
  ["Kaikoura|Kaikoura|Marlborough", "kaikoura.kaikoura"],
  ["Oamaru|South Canterbury", "oamaru.waitaki"],
  // A real name that the list lacks is not taken for another, misspelt.
  ["Tawanui|Clutha", "clutha-district"],
  ["Waddington|Selwyn", "selwyn-district"],
  ["Waimatā|Waimatā", "unknown"],
  // An unknown suburb.
  ["Nowhere|Timaru", "timaru.timaru"],
  ["Nowhere|Hauraki", "hauraki-district"],
  ["Nowhere|Waitakere", "west-auckland"],
  ["Nowhere|Northland", "northland"],
  ["Nowhere|Waitaki|Canterbury", "canterbury"],
  ["Kinloch||Otago", "otago"],
  ["Pukekohe|Waikato District", "waikato-district"],
  // No guess.
  ["Muriwai", "ambiguous"],
  ["Muriwai|Muriwai", "ambiguous"],
  ["Richmond", "ambiguous"],
  ["Ponsonby|Nowhere", "unknown"],
  ["Cambridge|Cambridgeshire", "unknown"],
  ["Devonport TAS 7310", "overseas"],
  ["Richmond|Richmond|Vic", "overseas"],
  ["Brighton|Melbourne", "overseas"],
  ["Victoria|Rotorua", "victoria.rotorua"],
])("%s is %s", (text, expected) => {
  expect(resolved(text)).toBe(expected);
});

it.each([
  ["Muriwai", { postcode: "881" }, "muriwai.auckland"],
  ["Muriwai", { pin: { lat: -38.75, lng: 177.9 } }, "muriwai.gisborne"],
  ["Muriwai", { place_id: "muriwai.auckland" }, "muriwai.auckland"],
  ["Muriwai", { place_id: "karori.wellington" }, "ambiguous"],
  ["Richmond 8013", {}, "richmond.christchurch"],
  ["Kinloch", { postcode: "9372" }, "unknown"],
  ["Ponsonby|Auckland", { place_id: "karori.wellington", postcode: "6012" }, "ponsonby.auckland"],
])("%s with %j is %s", (text, clues, expected) => {
  expect(resolved(text, clues)).toBe(expected);
});

it("puts Papakura in Papakura, and not in the middle of Auckland", () => {
  const { place } = resolveAddress({ suburb: "Papakura", city: "Auckland" }, builtInGazetteer());
  expect(distanceKm(place, { lat: -37.065, lng: 174.944 })).toBeLessThan(2);
});
