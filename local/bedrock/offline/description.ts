import type { Brief } from "#lambdas/assistant/description.ts";
import { counted, joined, listOf, typeName } from "./words.ts";

/** A template with a place for each fact, and no claims of its own. */
export function describe(brief: Brief): string {
  const { property_type, suburb, city, floor_area, land_area, tenure, features } = brief;
  const subject = joined([brief.new_build && "newly built", typeName(property_type)]);
  const place = [...new Set([suburb, city])].join(", ");
  const rooms = listOf([
    counted(brief.bedrooms, "bedroom"),
    counted(brief.bathrooms, "bathroom"),
    counted(brief.carparks, "carpark"),
  ]);
  const areas = listOf([
    floor_area && `a floor area of ${floor_area}`,
    land_area && `${land_area} of land`,
  ]);
  const facts = joined([
    `This ${subject} ${rooms ? `in ${place} has ${rooms}` : `is in ${place}`}.`,
    areas && `It comes with ${areas}.`,
    tenure && `The tenure is ${tenure}.`,
    brief.pets_allowed && "Pets are allowed.",
  ]);
  return joined(
    [
      facts,
      features.length > 0 && ["Features include:", ...features].join("\n• "),
      "Get in touch to ask a question or arrange a viewing.",
    ],
    "\n\n",
  );
}
