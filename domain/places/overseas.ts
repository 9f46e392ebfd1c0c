import { fold } from "#domain/text/fold.ts";

/** What overseas addresses in feeds give. Australia shares many names with New Zealand. */
const OVERSEAS = new Set(
  `australia, aus, au, victoria, vic, new south wales, nsw, queensland, qld, south australia, sa,
  western australia, wa, tasmania, tas, northern territory, nt, australian capital territory, act,
  melbourne, sydney, brisbane, perth, adelaide, canberra, hobart, darwin, gold coast, fiji, fj, fji,
  cook islands, samoa, tonga, vanuatu, united kingdom, uk, england, scotland, ireland, canada,
  south africa, united states, usa`.split(/,\s+/),
);

export function isOverseas(name: string): boolean {
  return OVERSEAS.has(fold(name));
}
