import { TIER_RULES } from "#domain/billing/tiers.ts";
import { toListingCard } from "#domain/listings/public-views.ts";
import { filteredPrice, searchPrice } from "#domain/prices/price.ts";
import { fold } from "#domain/text/fold.ts";
import { ORDERS } from "./postgres-search.ts";

const FILTER_COLUMNS = `id uuid, rank int, listed_at timestamptz, sort_price float8,
  price_min float8, price_max float8, beds int, baths int, lat float8, lng float8, property_type text, tenure text, tier text,
  suburb_key text, city_key text, region_key text`;
const RAW_TEXT = ["title", "description", "address_line1", "suburb", "city", "region"];
const BATCH_SIZE = 1000;

/** Each method has a table of its own, with no more in a row than it needs. */
const TABLES = {
  by_ilike: { text: RAW_TEXT.join(), inline: RAW_TEXT },
  by_trigram: { text: "folded", inline: ["folded"], index: "folded gin_trgm_ops" },
  by_full_text: {
    text: "strip(to_tsvector('english', folded)) AS words",
    inline: ["words"],
    index: "words",
  },
};

function toRow(listing) {
  const price = filteredPrice(listing);
  return {
    ...listing,
    rank: TIER_RULES[listing.tier].rank,
    sort_price: searchPrice(listing)?.min,
    price_min: price?.min,
    price_max: price?.max,
    suburb_key: fold(listing.suburb),
    city_key: fold(listing.city),
    region_key: fold(listing.region),
    folded: fold(RAW_TEXT.map((name) => listing[name]).join(" ")),
    card: toListingCard(listing),
  };
}

export async function loadPostgres(client, listings) {
  await client.query(`CREATE EXTENSION pg_trgm;
    CREATE UNLOGGED TABLE source (${FILTER_COLUMNS}, ${RAW_TEXT.map((name) => `${name} text`)},
      folded text, card json)`);
  for (let from = 0; from < listings.length; from += BATCH_SIZE) {
    await client.query(
      "INSERT INTO source SELECT * FROM json_populate_recordset(null::source, $1)",
      [JSON.stringify(listings.slice(from, from + BATCH_SIZE).map(toRow))],
    );
  }
  await client.query(`CREATE TABLE cards AS SELECT id, card FROM source;
    ALTER TABLE cards ADD PRIMARY KEY (id)`);

  const filterColumns = FILTER_COLUMNS.split(",").map((column) => column.trim().split(" ")[0]);
  for (const [table, { text, inline, index }] of Object.entries(TABLES)) {
    const rows = `SELECT ${filterColumns}, ${text} FROM source ORDER BY ${ORDERS.featured}`;
    const indexes = [
      ...Object.values(ORDERS).map((order) => `(${order})`),
      ...["suburb", "city", "region"].map((name) => `USING gin (${name}_key gin_trgm_ops)`),
      "(lat, lng) INCLUDE (beds, price_min, price_max)",
      "(property_type, beds) INCLUDE (baths, price_min, price_max)",
      "(beds, baths) INCLUDE (price_min, price_max)",
      "(tier)",
      ...(index ? [`USING gin (${index}) WITH (fastupdate = off)`] : []),
    ];
    // Text stays in its row, uncompressed, so that reading it costs no second look-up.
    await client.query(`CREATE TABLE ${table} WITH (toast_tuple_target = 8160) AS ${rows} LIMIT 0;
      ${inline.map((name) => `ALTER TABLE ${table} ALTER ${name} SET STORAGE MAIN;`).join("")}
      INSERT INTO ${table} ${rows};
      ${indexes.map((definition) => `CREATE INDEX ON ${table} ${definition};`).join("")}`);
  }
  await client.query("DROP TABLE source");
  await client.query("VACUUM (FREEZE, ANALYZE)");
  await client.query("CHECKPOINT");
}
