import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { UserError } from "./user-error.ts";

/** A small value kept in a file. A save replaces the file in one step, so a kill cannot tear it. */
export class JsonFile<Value> {
  readonly value: Value;
  readonly #path: string;

  constructor(path: string, initial: Value, reviver?: (key: string, value: unknown) => unknown) {
    this.#path = path;
    try {
      this.value = existsSync(path) ? JSON.parse(readFileSync(path, "utf8"), reviver) : initial;
    } catch (cause) {
      throw new UserError(`${path} cannot be read (${cause}). Mend or delete it.`);
    }
  }

  save(): void {
    writeFileSync(`${this.#path}.new`, JSON.stringify(this.value), { mode: 0o600 });
    renameSync(`${this.#path}.new`, this.#path);
  }
}
