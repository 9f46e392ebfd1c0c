const lists = {
  and: new Intl.ListFormat("en-NZ", { type: "conjunction" }),
  or: new Intl.ListFormat("en-NZ", { type: "disjunction" }),
};

type Part = string | false | 0 | null | undefined;

function present(parts: Part[]): string[] {
  return parts.filter((part): part is string => Boolean(part));
}

/** "a, b and c", leaving out what is absent. */
export function listOf(parts: Part[], joiner: keyof typeof lists = "and"): string {
  return lists[joiner].format(present(parts));
}

export function joined(parts: Part[], gap = " "): string {
  return present(parts).join(gap);
}

export function counted(count: number | null | undefined, noun: string): string {
  return count ? `${count} ${noun}${count === 1 ? "" : "s"}` : "";
}

/** Keeps what a seller or visitor wrote from being read as Markdown. */
export function literal(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>#&]/g, "\\$&");
}

export function bullets(lines: string[]): string {
  return lines.map((line) => `- ${literal(line)}`).join("\n");
}

/** A property type as a noun. */
export function typeName(type: string): string {
  return { lifestyle: "lifestyle property", land: "block of land" }[type] ?? type;
}

export function withArticle(noun: string): string {
  return `${/^[aeio]/.test(noun) ? "an" : "a"} ${noun}`;
}
