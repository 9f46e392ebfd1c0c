import type { School } from "#domain/places/schools.ts";
import type { DirectoryFile } from "./read-directory.ts";

/** Few schools close in a year, so a file that lacks more than this share is only part of the list. */
const MOST_CLOSURES = 0.05;

/** The reason to refuse the whole file, or null if it can be imported. */
export function reasonToRefuse({ schools, skipped }: DirectoryFile): string | null {
  if (schools.length === 0) return "The file holds no usable school.";
  const damaged = skipped.filter(({ isClosed }) => !isClosed);
  return damaged.length > schools.length ? "Most of the file's rows are unusable." : null;
}

/**
 * The stored schools to keep besides those in the file. A school whose row is damaged is always
 * kept. A school that the file omits is kept only if the file looks like part of the list.
 */
export function schoolsToKeep(stored: School[], { schools, skipped }: DirectoryFile): School[] {
  const idsOf = (rows: { id: string }[]): Set<string> => new Set(rows.map(({ id }) => id));
  const settled = idsOf([...schools, ...skipped.filter(({ isClosed }) => isClosed)]);
  const damaged = idsOf(skipped);
  const others = stored.filter(({ id }) => !settled.has(id));
  const unmentioned = others.filter(({ id }) => !damaged.has(id));
  const isPartial = unmentioned.length > stored.length * MOST_CLOSURES;
  return isPartial ? others : others.filter(({ id }) => damaged.has(id));
}
