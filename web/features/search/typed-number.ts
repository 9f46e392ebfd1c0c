import type { NumberFilter } from "#domain/search/filter-types.ts";

/** Under this a price can only mean millions, and under the next only thousands. */
const MOST_MILLIONS = 30;
const MOST_THOUSANDS = 10_000;

/** No home sells for $900 or $1.20, so those are $900,000 and $1.2m. The API reads them as given. */
function withUnit(price: string): string {
  const figure = Number(/^\$? ?(\d*\.?\d+|\d,\d{3})$/.exec(price)?.[1]?.replace(",", ""));
  if (figure < MOST_MILLIONS) return `${figure}m`;
  return figure < MOST_THOUSANDS ? `${figure}k` : price;
}

/** What a filter's field holds: a number, nothing, or text that is refused with a reason. */
export function readTypedNumber(
  { format, quantity, min, max }: NumberFilter,
  text: string,
): { number?: number; refusal?: string } {
  if (text === "") return {};
  const number = format.parse(quantity === "price" ? withUnit(text) : text);
  if (number === null || (format.whole && !Number.isInteger(number))) {
    return { refusal: `Enter ${format.noun} such as ${format.panelExample ?? format.example}` };
  }
  if (number < min) return { refusal: `Enter at least ${format.show(min)}` };
  if (number > max) return { refusal: `Enter at most ${format.show(max)}` };
  return { number };
}
