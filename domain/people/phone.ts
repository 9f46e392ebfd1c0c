/** New Zealand numbers that cannot be dialled from abroad. */
const DOMESTIC_ONLY = /^0(800|508|900)/;

/** A `tel:` link for the first number in what a member typed, which dials from overseas too. */
export function dialLink(phone: string | null | undefined): string | null {
  const typed = phone?.normalize("NFKC").match(/\+?\(?\d[\d\s().\p{Pd}]*/u)?.[0] ?? "";
  const number = typed.replace(/[^\d+]/g, "").replace(/^00/, "+");
  if (number.length < 7) return null;
  if (DOMESTIC_ONLY.test(number)) return `tel:${number}`;
  // "+64 (0)21" keeps a trunk zero that must not be dialled.
  return `tel:${number.replace(/^(\+640?|0)/, "+64")}`;
}

/** What to ask about a phone number that nobody could dial. */
export function phoneDoubt(phone: string | null | undefined): string | null {
  return phone && !dialLink(phone) ? `“${phone}” does not look like a phone number.` : null;
}
