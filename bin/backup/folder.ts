import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { withProgress } from "#bin/progress.ts";
import { SCHEMA_VERSION } from "#domain/deployment/table.ts";
import { UserError } from "#local/user-error.ts";
import {
  FILES_FOLDER,
  FORMAT,
  MANIFEST_FILE,
  type Manifest,
  manifestSchema,
  PARTS,
  type PartName,
  type PartSummary,
  type RecordOf,
  UNFINISHED_FILE,
} from "./format.ts";

/** A backup holds personal data, so only its owner may open it. */
const PRIVATE = { mode: 0o600 };
const PRIVATE_FOLDER = { mode: 0o700, recursive: true };

function refuseNonJson(key: string, value: unknown): unknown {
  if (value instanceof Set || value instanceof Uint8Array)
    throw new Error(`${key} is a set or binary, which format ${FORMAT} cannot hold`);
  return value;
}

/** Newer versions of Node also end a line at these two, which JSON leaves bare. */
function toLine(record: object): string {
  const json = JSON.stringify(record, refuseNonJson);
  return `${json.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
}

export async function checksumOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

/** Under another name until it is whole. */
export async function writeWhole(path: string, content: Uint8Array | string): Promise<void> {
  await mkdir(dirname(path), PRIVATE_FOLDER);
  await writeFile(`${path}.part`, content, PRIVATE);
  await rename(`${path}.part`, path);
}

/** A backup on disk. It knows nothing of AWS, so it can be checked before any target is touched. */
export class BackupFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  filePath(name: string): string {
    return join(this.path, FILES_FOLDER, name.slice(0, 2), name);
  }

  #partPath(name: PartName): string {
    return join(this.path, `${name}.jsonl`);
  }

  /** Takes a new or empty folder, or one that holds an unfinished backup. */
  async begin(): Promise<void> {
    const names = await mkdir(this.path, PRIVATE_FOLDER)
      .then(() => readdir(this.path))
      .catch(({ code }: NodeJS.ErrnoException) => {
        throw new UserError(`${this.path} cannot be used as a folder (${code}).`);
      });
    if (names.includes(MANIFEST_FILE))
      throw new UserError(`${this.path} already holds a backup. Name a new folder.`);
    if (names.length > 0 && !names.includes(UNFINISHED_FILE))
      throw new UserError(`${this.path} is not empty. Name a new folder.`);
    await writeFile(join(this.path, UNFINISHED_FILE), "Run the same backup command again.\n");
  }

  async write<Name extends PartName>(
    name: Name,
    records: AsyncIterable<RecordOf<Name>>,
  ): Promise<PartSummary> {
    let count = 0;
    async function* lines(): AsyncGenerator<string> {
      for await (const record of withProgress(`Saving ${name}`, records)) {
        count++;
        yield toLine(record);
      }
    }
    await pipeline(lines, createWriteStream(this.#partPath(name), PRIVATE));
    return { count, sha256: await checksumOf(this.#partPath(name)) };
  }

  async finish(manifest: Manifest): Promise<void> {
    await writeWhole(join(this.path, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
    await rm(join(this.path, UNFINISHED_FILE));
  }

  async *read<Name extends PartName>(name: Name): AsyncGenerator<RecordOf<Name>> {
    for await (const line of createInterface({ input: createReadStream(this.#partPath(name)) })) {
      yield PARTS[name].parse(JSON.parse(line)) as RecordOf<Name>;
    }
  }

  async #readManifest(): Promise<Manifest> {
    const text = await readFile(join(this.path, MANIFEST_FILE), "utf8").catch(() => {
      throw new UserError(`${this.path} is not a finished backup: it has no ${MANIFEST_FILE}.`);
    });
    try {
      const json = JSON.parse(text);
      if (!(json.format > FORMAT || json.schema_version > SCHEMA_VERSION))
        return manifestSchema.parse(json);
    } catch {
      throw new UserError(`The backup is damaged: ${MANIFEST_FILE} cannot be read.`);
    }
    throw new UserError(`${this.path} was made by a later release. Restore it with that one.`);
  }

  /** Checks every byte against its checksum. */
  async verify(): Promise<Manifest> {
    async function check(path: string, expected: string): Promise<void> {
      const found = await checksumOf(path).catch(({ code }: NodeJS.ErrnoException) => {
        throw new UserError(`The backup is damaged: ${path} cannot be read (${code}).`);
      });
      if (found !== expected)
        throw new UserError(`The backup is damaged: ${path} does not match its checksum.`);
    }
    const manifest = await this.#readManifest();
    const { parts } = manifest;
    for (const name of Object.keys(PARTS) as PartName[])
      await check(this.#partPath(name), parts[name].sha256);
    for await (const file of withProgress("Checking files", this.read("files"), parts.files.count))
      await check(this.filePath(file.name), file.sha256);
    return manifest;
  }
}
