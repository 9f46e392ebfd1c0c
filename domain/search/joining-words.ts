/** Words that only join the parts of a request. As text, each would have to be in the listing. */
export const JOINING_WORDS = new Set(
  `a about an and any anywhere are around at buy can do either find for from get have home homes i
  im in is like listing listings looking maybe me near nearby need of on or perhaps place
  please priced properties
  property sale search show some something somewhere that the there to want we what whats which with would
  you`.split(/\s+/),
);
