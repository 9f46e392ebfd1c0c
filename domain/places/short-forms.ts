const SHORT_FORMS = new Map([
  ["avenue", "ave"],
  ["crescent", "cres"],
  ["drive", "dr"],
  ["highway", "hwy"],
  ["lane", "ln"],
  ["mount", "mt"],
  ["parade", "pde"],
  ["place", "pl"],
  ["court", "ct"],
  ["grove", "gr"],
  ["av", "ave"],
  ["road", "rd"],
  ["saint", "st"],
  ["street", "st"],
  ["terrace", "tce"],
]);

/** A folded word of an address as it is shortened, so that "road" and "rd" compare equal. */
export function shortForm(word: string): string {
  return SHORT_FORMS.get(word) ?? word;
}
