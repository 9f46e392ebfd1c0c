import type { PropertyType, SaleMethod, Tenure } from "#domain/listings/options.ts";
import type { Sort } from "#domain/search/filters.ts";
import {
  FILLER,
  type Meaning,
  type OptionFilter,
  sets,
  TERM,
} from "#domain/search/sentence/meaning.ts";
import type { Rule } from "#domain/search/sentence/patterns.ts";

const GROUND = "section|sections|land|site|lawn|yard|backyard";

const TYPES: [string, ...PropertyType[]][] = [
  [
    "[standalone|stand alone|detached|freestanding|free standing] (house|houses|hse|whare)",
    "house",
  ],
  [
    "(standalone|stand alone|detached|freestanding|free standing) [home|homes] !(townhouse|townhouses|unit|units|garage)",
    "house",
  ],
  ["(townhouse|townhouses|town house|town houses|townhome|townhomes)", "townhouse"],
  ["(terrace|terraced) (house|houses|home|homes|housing)", "townhouse"],
  ["(apartment|apartments|appartment|appartments|apt|apts|appt|condo|condos)", "apartment"],
  ["(unit|units|home unit)", "unit"],
  [`(flat|flats) !(${GROUND})`, "apartment", "unit"],
  ["(lifestyle|life style) [block|blocks|property|properties|section|sections]", "lifestyle"],
  ["(farmlet|farmlets|small farm|hobby farm|acreage|small holding|smallholding)", "lifestyle"],
  ["[residential] (section|sections)", "section"],
  [
    "[bare|vacant|empty|block of|plot of|piece of] land [only|to build|to build on]",
    "section",
    "land",
  ],
  ["(bare|vacant|empty|building) (section|sections|block|site|lot|plot)", "section", "land"],
];

const TENURES: [string, Tenure][] = [
  ["(freehold|free hold|fee simple) [title]", "freehold"],
  ["(cross lease|cross leases|cross leased|crosslease|x lease|xlease) [title]", "cross_lease"],
  ["(unit title|unit titles|strata|strata title|stratum)", "unit_title"],
  ["(leasehold|leaseholds|lease hold)", "leasehold"],
];

const SALE_METHODS: [string, SaleMethod][] = [
  ["(auction|auctions)", "auction"],
  ["(tender|tenders)", "tender"],
  ["(deadline|deadlines|set date) [sale|sales|of sale|treaty|private treaty]", "deadline"],
  ["[price] [by] (negotiation|negotiable|neg|pbn)", "negotiation"],
  [
    "(asking|fixed|set|listed|advertised|with a|with) (price|prices) !(<any>|under|of|range|around|between)",
    "asking_price",
  ],
  ["(buy now|has a price|have a price|showing a price|that show a price)", "asking_price"],
  ["priced (only|listings|homes|properties)", "asking_price"],
  ["(price|prices) (shown|listed|displayed|advertised)", "asking_price"],
];

const SORTS: [string, Sort][] = [
  ["(cheap|cheaper|cheapest|affordable|most affordable|least expensive|low to high)", "price_asc"],
  ["lowest [price|prices|priced]", "price_asc"],
  ["(dearest|priciest|most expensive|high to low|highest price|highest priced)", "price_desc"],
  ["(newest|latest|most recent|recent|new listing|new listings)", "newest"],
  ["(just|newly|recently) (listed|added)", "newest"],
  ["(new|just) (to|on) [the] market", "newest"],
  ["(listed|added|new) (today|yesterday|this week|recently)", "newest"],
];

function optionRules(filter: OptionFilter, table: [string, ...string[]][]): Rule<Meaning>[] {
  return table.map(([pattern, ...options]) => [pattern, { kind: "options", filter, options }]);
}

const PET = "pet|pets|dog|dogs|cat|cats|animal|animals";

const PET_WELCOME = "friendly|allowed|ok|okay|welcome|permitted|negotiable|considered|accepted";

export const KIND_RULES: Rule<Meaning>[] = [
  ...optionRules("propertyType", TYPES),
  ...optionRules("tenure", TENURES),
  ...optionRules("saleMethod", SALE_METHODS),
  ...SORTS.map(([pattern, sort]): Rule<Meaning> => [`${pattern} [first]`, sets({ sort })]),
  ["(sort|sorted|order) by price", sets({ sort: "price_asc" })],
  [`[allows|allow|<count>] (${PET}) [${PET_WELCOME}]`, sets({ pets: true })],
  ["[brand] (new|newly) (build|builds|built|construction)", sets({ newBuild: true })],
  [
    "(brand new|newbuild|newbuilds|just built|recently built|never lived in)",
    sets({ newBuild: true }),
  ],
  ["off [the] (plan|plans)", sets({ newBuild: true })],
  [
    "new ?(home|homes|house|houses|townhouse|townhouses|apartment|apartments|unit|units|<count>)",
    sets({ newBuild: true }),
  ],
  // These start an address.
  ["(unit|flat|apartment|apt) <number> [a|b|c] ?(,|/)", FILLER],
  // These hold together, though their words mean something else apart.
  ["(small|decent|good sized) section", TERM],
  ["(all day|afternoon|morning) sun", TERM],
  ["(house|home) (and|&|+) land", TERM],
  ["(room|space) for [a] pool", TERM],
  ["new (kitchen|bathroom|roof|carpet|carpets)", TERM],
  ["(private sale|land bank|land banking|inner city|city centre|city center)", TERM],
];
