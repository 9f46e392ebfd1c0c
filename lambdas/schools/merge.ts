import type { School } from "#domain/places/schools.ts";
import type { DirectoryFile } from "./read-directory.ts";

/** Only a few schools close in a year, so a file that lacks more than this is a part of the list. */
const MOST_MISSING = 0.05;

/** Throws where so little of the file is usable that it must be damaged. */
export function requireUsable({ schools, skipped, closedIds }: DirectoryFile): void {
  if (schools.length === 0) throw new Error("The file holds no usable school.");
  if (skipped.length - closedIds.length > schools.length) {
    throw new Error("Most of the file's rows are unusable. Download it again and retry.");
  }
}

/**
 * The stored schools that outlive an import. None, after a whole directory. After an excerpt, a
 * filtered export or a download that stopped short, those that the file does not mention.
 */
export function schoolsToKeep(stored: School[], { schools, closedIds }: DirectoryFile): School[] {
  const mentioned = new Set([...schools.map(({ id }) => id), ...closedIds]);
  const missing = stored.filter(({ id }) => !mentioned.has(id));
  return missing.length > stored.length * MOST_MISSING ? missing : [];
}
