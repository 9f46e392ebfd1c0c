import { LIMITS } from "#domain/limits.ts";
import { fold } from "#domain/text/fold.ts";
import { readFeatures } from "./cells.ts";
import { withoutHtml } from "./html-text.ts";
import { type Element, find, textAt } from "./xml.ts";

/** REAXML's yes-or-no features, in New Zealand words. */
const LABELS = new Map(
  Object.entries({
    ensuite: "Ensuite",
    study: "Study",
    rumpusRoom: "Rumpus room",
    workshop: "Workshop",
    gym: "Gym",
    pool: "Pool",
    poolInGround: "Pool",
    poolAboveGround: "Pool",
    spa: "Spa",
    insideSpa: "Spa bath",
    outsideSpa: "Spa",
    tennisCourt: "Tennis court",
    balcony: "Balcony",
    deck: "Deck",
    courtyard: "Courtyard",
    outdoorEnt: "Outdoor entertaining",
    shed: "Shed",
    fullyFenced: "Fully fenced",
    remoteGarage: "Remote garage door",
    secureParking: "Secure parking",
    alarmSystem: "Alarm",
    intercom: "Intercom",
    vacuumSystem: "Central vacuum",
    airConditioning: "Air conditioning",
    reverseCycleAirCon: "Heat pump",
    splitSystemAirCon: "Air conditioning",
    splitSystemHeating: "Heat pump",
    ductedHeating: "Ducted heating",
    ductedCooling: "Ducted cooling",
    gasHeating: "Gas heating",
    hydronicHeating: "Radiators",
    openFirePlace: "Open fireplace",
    builtInRobes: "Built-in wardrobes",
    dishwasher: "Dishwasher",
    floorboards: "Timber floors",
    broadband: "Broadband",
    solarPanels: "Solar panels",
    solarHotWater: "Solar hot water",
    waterTank: "Water tank",
    greyWaterSystem: "Greywater system",
  }),
);

/** REAXML writes a yes as "yes", "true" or a count. */
export function isYes(text: string | undefined): boolean {
  return /^(yes|y|true|[1-9]\d*)$/i.test(text ?? "");
}

export function featuresOf(record: Element): string[] | undefined {
  const groups = ["features", "ecoFriendly"].flatMap((name) => find(record, name) ?? []);
  const ticked = groups
    .flatMap((group) => group.children)
    .flatMap((feature) => (isYes(feature.text) && LABELS.get(feature.name)) || []);
  const written = readFeatures(withoutHtml(textAt(record, "features", "otherFeatures") ?? "")).map(
    (feature) => feature.charAt(0).toUpperCase() + feature.slice(1),
  );
  const distinct = new Map([...ticked, ...written].map((feature) => [fold(feature), feature]));
  return distinct.size > 0 ? [...distinct.values()].slice(0, LIMITS.highlights) : undefined;
}
