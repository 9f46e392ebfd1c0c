export function figure(value, unit = "") {
  const digits = value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString("en-NZ", digits) + unit;
}

/** Prints Markdown, ready for docs/performance.md. */
export function printTable(title, heading, rows) {
  const lines = [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

export class Targets {
  #rows = [];

  atLeast(name, goal, value, unit) {
    this.#rows.push([name, `at least ${figure(goal, unit)}`, figure(value, unit), value >= goal]);
  }

  atMost(name, goal, value, unit) {
    this.#rows.push([name, `at most ${figure(goal, unit)}`, figure(value, unit), value <= goal]);
  }

  /** Prints the targets, and returns whether all were met. */
  print() {
    if (this.#rows.length === 0) return true;
    const rows = this.#rows.map((row) => row.with(-1, row.at(-1) ? "met" : "MISSED"));
    printTable("Targets", ["Measure", "Target", "Figure", "Result"], rows);
    return this.#rows.every((row) => row.at(-1));
  }
}
