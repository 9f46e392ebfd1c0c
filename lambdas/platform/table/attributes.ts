import { TABLE } from "#domain/deployment/table.ts";

type Attributes = Record<string, unknown>;

const BOOKKEEPING = new Set(["kind", "schema_version", "revision", TABLE.timeToLive]);
/** Going by the name also catches the keys of an index that a later release adds. */
const KEY_NAME = /(^|_)[ps]k$/;

/** An item without its keys, expiry and bookkeeping, which every write derives afresh. */
export function contentOf(item: Attributes): Attributes {
  return Object.fromEntries(
    Object.entries(item).filter(([name]) => !BOOKKEEPING.has(name) && !KEY_NAME.test(name)),
  );
}

function isMap(value: unknown): value is Attributes {
  return typeof value === "object" && value !== null && value.constructor === Object;
}

/** An entry of a list is the same entry if it has the same id or, without one, the same content. */
function identityOf(entry: unknown): string {
  const id = isMap(entry) && Object.entries(entry).find(([name]) => /(^|_)id$/.test(name));
  return JSON.stringify(id || entry);
}

/**
 * Adds to `next` whatever `stored` holds that the schema left out of `known`, at any depth. Those
 * are a later release's attributes, which an edit made after a rollback must not erase.
 */
export function withUnknown(next: Attributes, stored: Attributes, known: Attributes): Attributes {
  const merged = { ...next };
  for (const [name, value] of Object.entries(stored)) {
    if (!Object.hasOwn(next, name) && !Object.hasOwn(known, name)) merged[name] = value;
    else if (Object.hasOwn(next, name)) merged[name] = mergeValue(next[name], value, known[name]);
  }
  return merged;
}

function mergeValue(next: unknown, stored: unknown, known: unknown): unknown {
  if (isMap(next) && isMap(stored) && isMap(known)) return withUnknown(next, stored, known);
  if (!Array.isArray(next) || !Array.isArray(stored) || !Array.isArray(known)) return next;
  const positions = new Map(known.map((entry, position) => [identityOf(entry), position]));
  return next.map((entry) => {
    const position = positions.get(identityOf(entry));
    return position === undefined ? entry : mergeValue(entry, stored[position], known[position]);
  });
}
