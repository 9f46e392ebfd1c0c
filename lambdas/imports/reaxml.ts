import { isWebLink } from "#domain/input/schemas.ts";
import { listingFieldsSchema } from "#domain/listings/input.ts";
import { optionLabel } from "#domain/listings/options.ts";
import { cityOf } from "#domain/places/locate.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { joinStreet } from "./address.ts";
import { readArea, readCount, readPrice } from "./cells.ts";
import { namesDate, readClosingTime, readPeriod } from "./dates.ts";
import { featuresOf, isYes } from "./reaxml-features.ts";
import {
  attempt,
  checkDraft,
  type Draft,
  type ImportFile,
  quoted,
  RowError,
  requireRecordCount,
  type Statement,
} from "./record.ts";
import { readPropertyType, readStatus } from "./vocabulary.ts";
import { type Element, find, findAll, parseXml, textAt } from "./xml.ts";

const SALES = ["residential", "land", "rural"];
const SQM_PER_SQUARE = 9.290304;
const AREA_UNITS = new Map(Object.entries({ squaremeter: "m2", hectare: "ha", acre: "acres" }));
/** `m` is the main photo, and the rest run a to z, then aa, ab and so on. */
const photoOrder = (id = ""): string => (id === "m" ? "" : id.padStart(4));

function isHidden(element: Element | undefined): boolean {
  return /^(no|false|0)$/i.test(element?.attributes.display ?? "");
}

function optional<Value>(
  name: string,
  text: string | undefined,
  read: (text: string) => Value,
): Value | undefined {
  try {
    return text ? read(text) : undefined;
  } catch (error) {
    throw error instanceof RowError ? new RowError(`${name}: ${error.message}`) : error;
  }
}

/** Skips an optional detail that cannot be read, rather than refusing the whole home. */
function ifReadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RowError) return undefined;
    throw error;
  }
}

function withoutShouting(text: string | undefined): string | undefined {
  if (text !== text?.toUpperCase()) return text;
  return text?.toLowerCase().replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase());
}

function isInNewZealand(record: Element): boolean {
  return /^(nz|new zealand)/i.test(textAt(record, "address", "country") ?? "NZ");
}

function address(record: Element): Draft {
  const part = (name: string): string | undefined => textAt(record, "address", name);
  const [street, lot] = [part("street"), part("lotNumber")];
  const number = part("streetNumber") ?? (lot && `Lot ${lot.replace(/^lot\s*/i, "")}`);
  return {
    address_line1: street && joinStreet({ unit: part("subNumber"), number, street }),
    suburb: withoutShouting(part("suburb")),
    city: withoutShouting(part("city") ?? textAt(record, "municipality")),
    region: part("region") ?? (isInNewZealand(record) ? undefined : part("state")),
    postcode: part("postcode"),
  };
}

function saleMethod(record: Element): Draft {
  const authority = find(record, "authority")?.attributes.value;
  const closing = ["auction", "setSale"]
    .map((name) => find(record, name)?.attributes.date)
    .find(Boolean);
  const isTimed = authority === "auction" || authority === "setsale";
  if (authority && !isTimed) return { sale_method: null, closes_at: null };
  return {
    sale_method:
      authority === "setsale" ? "deadline" : authority || closing ? "auction" : undefined,
    closes_at: optional("auction", closing, readClosingTime),
  };
}

function price(record: Element, method: unknown): Draft {
  const element = find(record, "price");
  const figure = optional("price", element?.text, readPrice);
  const wording = textAt(record, "priceView");
  if (!element) return { price_text: wording };
  const isRange = element.attributes.display === "range";
  const unshown = method === "auction" ? "Auction" : "Price by negotiation";
  const isShown = !isHidden(element);
  // An empty element must not uncover a price that the listing hides.
  if (isShown && figure === undefined) return { price_text: wording };
  return {
    price: figure,
    price_text: wording ?? (isShown && !isRange ? null : unshown),
    show_price_guide: isShown,
  };
}

function area(record: Element, details: string): number | undefined {
  const element = find(record, details, "area");
  const unit = element?.attributes.unit?.toLowerCase() ?? "squaremeter";
  return optional(details, element?.text, (text) => {
    // In XML a point is always a decimal point.
    const number = Number(text);
    if (unit === "square" && number >= 0) return Math.round(number * SQM_PER_SQUARE);
    const suffix = AREA_UNITS.get(unit);
    if (!suffix) throw new RowError(`${quoted(unit)} is not a unit of area`);
    return (
      readArea(suffix === "m2" && number >= 0 ? String(Math.round(number)) : text, suffix) ||
      undefined
    );
  });
}

function rooms(record: Element): Draft {
  const count = (name: string): number | undefined =>
    optional(name, textAt(record, "features", name), readCount);
  const spaces = ["garages", "carports", "openSpaces"].flatMap((name) => count(name) ?? []);
  return {
    beds: count("bedrooms"),
    baths: count("bathrooms"),
    carparks: spaces.length > 0 ? spaces.reduce((sum, each) => sum + each) : undefined,
  };
}

function propertyType(record: Element): unknown {
  if (record.name !== "residential") return record.name === "land" ? "section" : "lifestyle";
  return ifReadable(() => readPropertyType(find(record, "category")?.attributes.name ?? ""));
}

function links(record: Element): Draft {
  const photos = ["images", "objects"].flatMap((group) => findAll(find(record, group), "img"));
  const link = (name: string): string | undefined =>
    findAll(record, name)
      .map(({ attributes }) => attributes.href ?? "")
      .find(isWebLink);
  const images = photos
    .sort((a, b) => (photoOrder(a.attributes.id) < photoOrder(b.attributes.id) ? -1 : 1))
    .map(({ attributes }) => attributes.url?.replaceAll(" ", "%20") ?? "")
    .filter(isWebLink);
  return { images: photos.length > 0 ? images : undefined, video_url: link("videoLink") };
}

function openHomes(record: Element): unknown {
  const times = find(record, "inspectionTimes");
  const dated = findAll(times, "inspection").filter(({ text }) => namesDate(text));
  return times && dated.map(({ text }) => optional("inspection", text, readPeriod));
}

function details(record: Element): Draft {
  const method = saleMethod(record);
  const isNew =
    textAt(record, "newConstruction") ??
    find(record, "buildingDetails", "newlyBuilt")?.attributes.value;
  return {
    ...address(record),
    ...method,
    ...price(record, method.sale_method),
    ...rooms(record),
    ...links(record),
    title: textAt(record, "headline"),
    description: textAt(record, "description")?.replace(/<br\s*\/?>\n?/gi, "\n"),
    property_type: propertyType(record),
    floor_sqm: area(record, "buildingDetails"),
    land_sqm: area(record, "landDetails"),
    new_build: isNew === undefined ? undefined : isYes(isNew),
    // Feeds also hold 0 or "1960s" here, which is no reason to refuse the home.
    year_built: listingFieldsSchema.shape.year_built.safeParse(textAt(record, "yearBuilt")).data,
    highlights: featuresOf(record),
    open_homes: openHomes(record),
  };
}

function readRecord(record: Element): Statement {
  const external_id = textAt(record, "uniqueID");
  const skip = (reason: string): RowError =>
    new RowError(`Skipped${external_id ? ` ${quoted(external_id)}` : ""}: ${reason}`);
  if (!SALES.includes(record.name)) {
    const kind = optionLabel(record.name.replace(/[A-Z]/g, " $&").toLowerCase());
    throw skip(`${kind} records are not listed here, only homes and land for sale`);
  }
  const stated = optional("status", record.attributes.status, readStatus) ?? "for_sale";
  const isUnderOffer = stated === "for_sale" && isYes(find(record, "underOffer")?.attributes.value);
  const identity = { external_id, status: isUnderOffer ? "under_contract" : stated };
  // The price in such a record may be what the home sold for, so only its status is read.
  if (stated === "sold" || stated === "withdrawn") return { changes: checkDraft(identity) };
  if (isHidden(find(record, "address")) || isHidden(find(record, "address", "suburb"))) {
    throw skip(
      "its address is marked hidden, and every listing here shows its address. If it is already listed, withdraw it",
    );
  }
  const changes = checkDraft({ ...details(record), ...identity });
  // REAXML has no city, and its municipality is optional.
  const { suburb = "", region } = changes;
  const city = isInNewZealand(record) ? cityOf(suburb, region) : undefined;
  return { changes, defaults: { city: city ?? changes.suburb } };
}

/** A record's `row` is its place in the feed, from 1. */
export function readReaxml(text: string): ImportFile["records"] {
  const root = parseXml(text);
  if (root.name !== "propertyList") {
    throw new Problem(
      400,
      "The file is XML but not REAXML: it does not start with <propertyList>.",
    );
  }
  requireRecordCount(root.children.length);
  return root.children.map((record, index) => attempt(index + 1, () => readRecord(record)));
}
