import { FIELD_NAMES, LISTING_FIELDS, type NamesWhere } from "./fields.ts";

// The allow-lists behind every public answer. A field that is not named here stays private.

function shownOn<Place extends "page" | "card">(place: Place) {
  return FIELD_NAMES.filter(
    (name): name is NamesWhere<{ shownOn: Place }> => LISTING_FIELDS[name].shownOn === place,
  );
}

export const CARD_FIELDS = [
  "id",
  "user_id",
  ...shownOn("card"),
  "place_id",
  "location_approximate",
  "tier",
  "featured_until",
  "agency",
  "is_demo",
  "created_at",
  "updated_at",
  "listed_at",
] as const;

export const PAGE_FIELDS = [
  ...CARD_FIELDS,
  ...shownOn("page"),
  "price_history",
  "nearby_schools",
] as const;
