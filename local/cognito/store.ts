import { JsonFile } from "#local/json-file.ts";

type Tree = Record<string, unknown>;
type Path = string | string[];

function reviveDates(key: string, value: unknown): unknown {
  return key.endsWith("Date") && typeof value === "string" ? new Date(value) : value;
}

function find(tree: unknown, keys: string[]): unknown {
  return keys.reduce(
    (branch, key) => (branch && Object.hasOwn(branch, key) ? (branch as Tree)[key] : undefined),
    tree,
  );
}

/**
 * Replaces cognito-local's store, which rewrites its file in place and can be corrupted by a kill.
 */
export class PoolStore {
  readonly #file: JsonFile<Tree>;

  constructor(path: string) {
    this.#file = new JsonFile(path, { Users: {}, Groups: {} }, reviveDates);
  }

  async get(_context: unknown, path: Path, fallback?: unknown): Promise<unknown> {
    return find(this.#file.value, [path].flat()) ?? fallback ?? null;
  }

  async set(_context: unknown, path: Path, value: unknown): Promise<void> {
    this.#edit(path, (parent, key) => Object.assign(parent, { [key]: value }));
  }

  async delete(_context: unknown, path: Path): Promise<void> {
    this.#edit(path, (parent, key) => delete parent[key]);
  }

  #edit(path: Path, change: (parent: Tree, key: string) => void): void {
    const keys = [path].flat();
    change(find(this.#file.value, keys.slice(0, -1)) as Tree, keys.at(-1) ?? "");
    this.#file.save();
  }
}
