import wording from "#lambdas/demo/wording.json" with { type: "json" };

const VOCABULARY_SIZE = 60_000;

/** Roughly in the order of their frequency in property advertising. */
const COMMON_WORDS = `the and a to with of for in is this home living your you on or an from family
  bedrooms kitchen room area space property bathroom open plan garage outdoor double all has modern
  perfect are that offers at bedroom large spacious location dining private separate opportunity
  schools close by as it garden deck section easy sunny views heat pump two entertaining parking
  lifestyle three new walk fully master storage lounge ensuite shops great quiet laundry street light
  local enjoy flow fenced minutes first buyers warm beach park indoor transport renovated sun low
  maintenance four office north facing glazing insulated cafes potential investors character zone
  style design quality rural brick pool sea weatherboard fireplace workshop courtyard native bush
  fruit trees villa harbour mountain balcony bungalow solar spa sleepout paddocks motorway scullery
  waterfront orchard lift gym tennis court cellar vineyard jetty`.split(/\s+/);

const ONSETS = "b br c ch cl d f fl g gr h k l m n ng p pl r s sh st t tr v w wh".split(" ");
const VOWELS = "a a e e i i o o u ai ea ou".split(" ");
const ENDINGS = ["", "", "", "", "n", "r", "s", "l", "ed", "ing", "ly", "ton", "er"];

export function inventWord(random) {
  const syllables = Array.from(
    { length: random.whole(2, 3) },
    () => random.pick(ONSETS) + random.pick(VOWELS),
  );
  return syllables.join("") + random.pick(ENDINGS);
}

/** Draws words by Zipf's law. The common words are real, and the rare ones are invented. */
export function wordDrawer(random) {
  const demoText = Object.values(wording).flatMap(Object.values).flat().join(" ");
  const words = new Set([...COMMON_WORDS, ...demoText.toLowerCase().match(/[a-zāēīōū]+/g)]);
  while (words.size < VOCABULARY_SIZE) words.add(inventWord(random));
  return random.weighted([...words].map((word, rank) => [word, 1 / (rank + 2.7)]));
}
