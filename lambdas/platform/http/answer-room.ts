import { LIMITS } from "#domain/limits.ts";

/** For the headers, the fields beside the list, and small additions to each of its items. */
const SPARE_BYTES = 64 * 1024;

/** Counts a list's items against Lambda's limit on an answer. */
export class AnswerRoom {
  #bytesLeft = LIMITS.payloadBytes - SPARE_BYTES;

  /** False for the first item that does not fit, and for all after it. */
  takes(item: unknown): boolean {
    // Lambda counts the body as a string inside JSON, where its quote marks are escaped again.
    this.#bytesLeft -= Buffer.byteLength(JSON.stringify(JSON.stringify(item)));
    return this.#bytesLeft >= 0;
  }
}
