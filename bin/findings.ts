/** The outcome of one check. Only `fail` makes the command fail. */
export type Finding = { level: "ok" | "warn" | "fail" | "skip"; text: string; next?: string };

export const pass = (text: string): Finding => ({ level: "ok", text });
export const skip = (text: string): Finding => ({ level: "skip", text });
export const warn = (text: string, next: string): Finding => ({ level: "warn", text, next });
export const fail = (text: string, next?: string): Finding => ({ level: "fail", text, next });

/** `fetch` keeps the reason in `cause`, and an AWS error keeps its code in `name`. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error && error.cause.message) return reasonOf(error.cause);
  return error.name === "Error" ? error.message : `${error.name}: ${error.message}`;
}

const LEVEL_WIDTH = 6;
const NAME_WIDTH = 18;

/** Prints each finding as it is made, so that a slow check shows where the wait is. */
export class Checklist {
  readonly #counts = { ok: 0, warn: 0, fail: 0, skip: 0 };

  /** Returns false if the check fails or throws. If it throws, `next` is printed as the advice. */
  async check(
    name: string,
    run: () => Finding | Promise<Finding>,
    next?: string,
  ): Promise<boolean> {
    const finding = await Promise.resolve()
      .then(run)
      .catch((error: unknown) => fail(reasonOf(error), next));
    this.#counts[finding.level]++;
    const level = finding.level === "fail" ? "FAIL" : finding.level;
    console.log(level.padEnd(LEVEL_WIDTH) + name.padEnd(NAME_WIDTH) + finding.text);
    if (finding.next) console.log(`${" ".repeat(LEVEL_WIDTH + NAME_WIDTH)}Next: ${finding.next}`);
    return finding.level !== "fail";
  }

  finish(): void {
    const { ok, warn, fail } = this.#counts;
    console.log(`\n${ok} passed, ${warn} warned, ${fail} failed`);
    if (fail > 0) process.exitCode = 1;
  }
}
