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

/** A New Zealand number with its area code, a freephone number, or a number in another country. */
const WHOLE_NUMBER = /^tel:(\+64([34679]\d{7}|2\d{7,9})|0[589]0[08]\d{6,7}|\+(?!64)\d{8,15})$/;

/** What to ask about a phone number that could not be dialled from everywhere. */
export function phoneDoubt(phone: string | null | undefined): string | null {
  if (!phone) return null;
  const link = dialLink(phone);
  if (!link) return `“${phone}” does not look like a phone number.`;
  return WHOLE_NUMBER.test(link)
    ? null
    : `“${phone}” does not look like a whole phone number with its area code.`;
}
