import { SCHEMA_VERSION } from "#domain/deployment/table.ts";
import type { Item } from "./dynamo.ts";

type Migration = (item: Item) => Item;

/**
 * One kind's migrations, each under the schema version that it leads to. After a rollback an older
 * release stamps its own version on what it writes, so a migration must be safe to apply twice.
 */
export type Migrations = Record<number, Migration>;

export function versionOf(item: Item): number {
  return Number(item.schema_version ?? 1);
}

export function isOutdated(item: Item): boolean {
  return versionOf(item) < SCHEMA_VERSION;
}

/** Those that the item has yet to go through, oldest first. */
export function migrationsDue(item: Item, migrations: Migrations = {}): Migration[] {
  // JavaScript lists an object's whole-number keys in ascending order.
  return Object.entries(migrations)
    .filter(([version]) => Number(version) > versionOf(item))
    .map(([, migration]) => migration);
}

export function applyMigrations(item: Item, migrations?: Migrations): Item {
  return migrationsDue(item, migrations).reduce((older, migration) => migration(older), item);
}
