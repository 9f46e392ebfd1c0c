import pg from "pg";
import { fold } from "#domain/text/fold.ts";

const PRECEDENCE = "rank DESC, listed_at DESC, id DESC";

export const ORDERS = {
  featured: PRECEDENCE,
  newest: "listed_at DESC, id DESC",
  price_asc: `sort_price ASC NULLS LAST, ${PRECEDENCE}`,
  price_desc: `sort_price DESC NULLS LAST, ${PRECEDENCE}`,
};

const RAW_TEXT = ["title", "suburb", "city", "region", "address_line1", "description"];

/** The table of each method, and the SQL conditions that make it match every word of `q`. */
export const METHODS = {
  ILIKE: {
    table: "by_ilike",
    text: (q) =>
      q.split(/[\s,]+/).map((word) => {
        const pattern = literal(`%${word}%`);
        return `(${RAW_TEXT.map((column) => `${column} ILIKE ${pattern}`).join(" OR ")})`;
      }),
  },
  pg_trgm: {
    table: "by_trigram",
    text: (q) =>
      fold(q)
        .split(" ")
        .map((word) => `folded LIKE ${literal(`%${word}%`)}`),
  },
  "full-text": {
    table: "by_full_text",
    text: (q) => [`words @@ plainto_tsquery('english', ${literal(fold(q))})`],
  },
};

function conditions(search, method) {
  const { q, suburb, city, region, minPrice, maxPrice, bbox } = search;
  const contains = (column, names) =>
    `(${names.map((name) => `${column} LIKE ${literal(`%${fold(name)}%`)}`).join(" OR ")})`;
  const price = [
    minPrice && `price_max >= ${literal(minPrice)}`,
    maxPrice && `price_min <= ${literal(maxPrice)}`,
  ].filter(Boolean);
  return [
    "true",
    suburb && contains("suburb_key", suburb),
    city && contains("city_key", city),
    region && contains("region_key", [region]),
    price.length &&
      `(${price.join(" AND ")}${search.includeUnpriced ? " OR price_min IS NULL" : ""})`,
    search.beds && `beds >= ${literal(search.beds)}`,
    search.baths && `baths >= ${literal(search.baths)}`,
    search.propertyType && `property_type = ANY(${literal(search.propertyType)})`,
    search.tenure && `tenure = ${literal(search.tenure)}`,
    search.tier && `tier = ${literal(search.tier)}`,
    bbox && `lng BETWEEN ${literal(bbox[0])} AND ${literal(bbox[2])}`,
    bbox && `lat BETWEEN ${literal(bbox[1])} AND ${literal(bbox[3])}`,
    ...(q ? method.text(q) : []),
  ].filter(Boolean);
}

/** Two ways to get a page and its total in one round trip. Neither is always the quicker. */
export const FORMS = {
  apart: (from, page) => `SELECT id, (SELECT count(*) FROM ${from}) AS total FROM ${from} ${page}`,
  together: (from, page) => `SELECT id, count(*) OVER () AS total FROM ${from} ${page}`,
};

function literal(value) {
  if (Array.isArray(value)) return `ARRAY[${value.map(literal)}]`;
  return typeof value === "number" ? String(value) : pg.escapeLiteral(value);
}

export async function searchPostgres(client, search, { method, form, withCards }) {
  const where = conditions(search, METHODS[method]).join(" AND ");
  const ids = FORMS[form](
    `${METHODS[method].table} WHERE ${where}`,
    `ORDER BY ${ORDERS[search.sort]} LIMIT ${search.limit}`,
  );
  const card = withCards ? ", (SELECT card FROM cards WHERE cards.id = page.id)" : "";
  const { rows } = await client.query(`SELECT *${card} FROM (${ids}) AS page`);
  return { rows, total: Number(rows[0]?.total ?? 0) };
}
