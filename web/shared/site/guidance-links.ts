/** Official, independent guidance for buyers and sellers. */
export const GUIDANCE_LINKS = {
  buying: "https://www.settled.govt.nz/buying-a-home/",
  selling: "https://www.settled.govt.nz/selling-a-home/thinking-of-selling/planning-to-sell/",
  mortgage: "https://sorted.org.nz/tools/mortgage-calculator/",
};
