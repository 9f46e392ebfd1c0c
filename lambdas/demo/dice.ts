import { createHash } from "node:crypto";

/** Random choices that are the same on every machine for the same seed. */
export class Dice {
  readonly #seed: string;
  #throws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  between(min: number, max: number): number {
    const hash = createHash("sha256")
      .update(`${this.#seed}#${this.#throws++}`)
      .digest();
    return min + (hash.readUInt32BE() / 2 ** 32) * (max - min);
  }

  /** Both ends included. */
  whole(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1));
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(options: readonly T[]): T {
    return inTurn(options, this.whole(0, options.length - 1));
  }

  several<T>(options: readonly T[], count: number): T[] {
    const left = [...options];
    return Array.from({ length: count }).flatMap(() =>
      left.splice(this.whole(0, left.length - 1), 1),
    );
  }
}

/** The option whose turn it is, starting over at the end. */
export function inTurn<T>(options: readonly T[], turn: number): T {
  const option = options[turn % options.length];
  if (option === undefined) throw new Error("There is nothing to choose from");
  return option;
}
