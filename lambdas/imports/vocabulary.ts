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
    "alpine",
  ],
  apartment: ["apt", "studio", "serviced apartment", "servicedapartment", "penthouse", "warehouse"],
  townhouse: ["town house", "terrace", "terraced house", "duplex", "duplexsemi detached"],
  unit: ["flat", "block of units", "blockofunits", "retirement"],
  lifestyle: [
    "lifestyle block",
    "lifestyle property",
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
  under_contract: ["under offer", "conditional", "pending"],
  sold: ["unconditional", "settled"],
  draft: [],
  withdrawn: ["off market", "offmarket", "expired", "cancelled", "deleted"],
});

export const readSaleMethod = choice<SaleMethod>({
  asking_price: [
    "asking",
    "price",
    "priced",
    "fixed price",
    "set price",
    "offers over",
    "enquiries over",
  ],
  negotiation: ["by negotiation", "price by negotiation", "pbn", "neg", "poa"],
  auction: [],
  tender: [],
  deadline: [
    "deadline sale",
    "deadline treaty",
    "deadline private treaty",
    "set date of sale",
    "setsale",
  ],
});

export const readTenure = choice<Tenure>({
  freehold: ["fee simple"],
  cross_lease: ["crosslease", "x lease"],
  unit_title: ["strata", "strata title", "stratum", "stratum in freehold"],
  leasehold: [],
});
