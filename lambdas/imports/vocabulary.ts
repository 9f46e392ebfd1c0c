import type { PropertyType, SaleMethod, Status, Tenure } from "#domain/listings/options.ts";
import { choice } from "./cells.ts";

// What agents and their software call each option, folded.

export const readPropertyType = choice<PropertyType>({
  house: [
    "home",
    "residential",
    "villa",
    "bungalow",
    "cottage",
    "bach",
    "home and income",
    "home income",
    "dwelling",
    "residential dwelling",
    "residential house",
    "residential home",
    "single family",
    "standalone",
    "stand alone",
    "detached",
    "alpine",
  ],
  apartment: [
    "apt",
    "studio",
    "serviced apartment",
    "servicedapartment",
    "penthouse",
    "warehouse",
    "residential apartment",
  ],
  townhouse: ["town house", "terrace", "terraced house", "duplex", "duplexsemi detached"],
  unit: ["flat", "block of units", "blockofunits", "retirement"],
  lifestyle: [
    "lifestyle block",
    "lifestyle property",
    "lifestyle dwelling",
    "lifestyle section",
    "rural",
    "farm",
    "acreagesemi rural",
  ],
  section: ["residential section", "vacant section"],
  land: ["bare land", "vacant land"],
});

export const readStatus = choice<Status>({
  for_sale: ["current", "active", "available", "listed", "live", "on market", "on the market"],
  under_contract: ["under offer", "conditional", "conditionally sold", "pending", "sale pending"],
  sold: ["unconditional", "settled"],
  draft: [],
  withdrawn: ["off market", "offmarket", "expired", "cancelled", "deleted"],
});

const saleMethodNamed = choice<SaleMethod>({
  asking_price: [
    "asking",
    "price",
    "priced",
    "fixed price",
    "set price",
    "offers over",
    "enquiries over",
    "enquiry over",
    "buyer enquiry over",
    "buyer enquiries over",
    "buyer budget over",
    "beo",
    "offers above",
    "negotiable over",
  ],
  negotiation: ["price by negotiation", "negotiable", "pbn", "neg", "poa", "price on application"],
  auction: ["public auction"],
  tender: ["public tender", "closed tender"],
  deadline: [
    "deadline sale",
    "deadline treaty",
    "deadline private treaty",
    "set date of sale",
    "setsale",
  ],
});

/** "For sale by tender" and "By tender" are both a tender. */
const SALE_BY = /^(?:(?:for )?sale )?(?:by|via) /i;

export function readSaleMethod(cell: string): SaleMethod {
  return saleMethodNamed(cell.replace(SALE_BY, ""));
}

export const readTenure = choice<Tenure>({
  freehold: ["fee simple"],
  cross_lease: ["crosslease", "x lease"],
  unit_title: ["strata", "strata title", "stratum", "stratum in freehold"],
  leasehold: [],
});
