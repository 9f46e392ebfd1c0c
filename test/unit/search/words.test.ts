import { describe, expect, test } from "vitest";
import { namesOfTerm, TERMS } from "#domain/search/terms.ts";
import { catalogueOf, home, idsFound } from "#test/support/homes.ts";

const finds = (fields, search) => catalogueOf([home("a", fields)]).count(search) === 1;

/** Whether `words` finds the home. `excludeWords` must always do the opposite. */
function has(fields, phrase) {
  const isFound = finds(fields, { words: [phrase] });
  expect(finds(fields, { excludeWords: [phrase] })).toBe(!isFound);
  return isFound;
}

describe("words", () => {
  test.each([
    ["sea views", "A wide SEA VIEW."],
    ["sea view", "Ocean views from every room"],
    ["sea views", "Views of the sea"],
    ["seaviews", "Stunning sea-views!"],
    ["balcony", "Two balconies"],
    ["porches", "A sunny porch"],
    ["glasshouses", "A glasshouse"],
    ["bus", "Buses at the door"],
    ["pohutukawa", "Under the pōhutukawa"],
    ["do up", "A classic do-up"],
    ["do-up", "Doer-upper with promise"],
    ["home and income", "Home & Income"],
    ["home and income", "HOME + INCOME"],
    ["double grammar zone", "In the DGZ"],
    ["dgz", "Double Grammar Zoned"],
    ["heat pump", "Two heatpumps"],
    ["heatpump", "Heat-pump, HRV"],
    ["granny flat", "With a minor dwelling"],
    ["2 storey", "A two-story home"],
    ["walk to beach", "Walk to the beach"],
    ["mt eden village", "Near Mount Eden Village"],
    ["mount eden", "Near Mt. Eden"],
    ["wine cellar, sauna", "A sauna and a wine cellar"],
    ["pool", "No expense spared: pool and spa"],
    ["pool", "Not only a pool but a spa"],
    ["pool", "No lawns to mow. Pool!"],
    ["pool", "No stairs, pool, spa"],
    ["pool", "No pool at the bach, but here there is a pool"],
    ["pool", "A games room with pool table, and a heated pool"],
    ["double garage", "NO BODY CORP DOUBLE GARAGE"],
    ["garden", "A no-maintenance garden"],
    ["villa", "No ordinary villa"],
    ["beach", "Not far from the beach"],
    ["boat", "Room for a boat"],
    ["no body corporate", "Freehold, with no body corporate fees"],
    ["room for a pool", "There is room for a pool"],
    ["cul de sac", "In a no-exit street"],
    ["spa", "A spa pool on the deck"],
    ["spa pool", "Unwind in the spa"],
    ["spa bath", "The ensuite has a spa bath"],
    ["villa", "A sunny villa. No. 12 is at the end"],
    ["pool", "Spa: no. Pool: yes"],
    ["water views", "Wide harbour views"],
    ["waterfront", "Absolute beachfront"],
  ])("%s is in “%s”", (phrase, description) => {
    expect(has({ description }, phrase)).toBe(true);
  });

  test.each([
    ["pets", "New carpets"],
    ["do up", "Plenty to do upstairs"],
    ["spa", "Spacious"],
    ["new", "Good news"],
    ["sea view", "Close to the sea. Views of the hills"],
    ["sea view", "A view from the sea"],
    ["sea view", "At 12 Seaview Road"],
    ["heat pump", "Heat\nPump"],
    ["pool", "No pool"],
    ["pool", "There is no swimming pool to look after"],
    ["swimming pool", "It doesn’t have a pool"],
    ["pool", "Without a spa or pool"],
    ["spa", "No pool, spa or sauna"],
    ["pool", "No spa pool"],
    ["pool", "Room for a pool"],
    ["pool", "Space for a future in-ground pool"],
    ["pool", "Room to add a pool"],
    ["pool", "A pool table stays"],
    ["pool", "Near the local pools"],
    ["spa", "Spa not included"],
    ["do up", "This is not a do-up"],
    ["granny flat", "Potential for a minor dwelling"],
    ["body corporate", "No body corp fees"],
    ["pool", "A spa pool on the deck"],
    ["spa", "The ensuite has a spa bath"],
    ["pool", "Spa: yes\nSwimming pool: No"],
    ["heat pump", "Heat pump - none"],
    ["sea view", "Wide water views"],
    ["*", "A * home"],
  ])("%s is not in “%s”", (phrase, description) => {
    expect(has({ description }, phrase)).toBe(false);
  });

  test("are sought in the title, key features and street, and never across two of them", () => {
    const fields = {
      title: "Kauri cottage by the sea",
      description: "Views for miles",
      highlights: ["Heat pump", "Wine", "Cellar"],
      address_line1: "2/14 Pool Rd",
      suburb: "Red Beach",
    };
    const phrases = [
      "kauri",
      "heat pumps",
      "pool road",
      "sea views",
      "wine cellar",
      "pool",
      "beach",
    ];
    expect(phrases.filter((phrase) => has(fields, phrase))).toEqual(phrases.slice(0, 3));
  });

  test("must all be there, and any excluded one rules a home out", () => {
    const titles = ["Pool", "Spa", "Pool and spa", "Deck"];
    const market = catalogueOf(titles.map((title) => home(title, { title })));
    expect(idsFound(market, { words: ["pool", "spa"] })).toEqual(["Pool and spa"]);
    expect(idsFound(market, { excludeWords: ["pool", "spa"] })).toEqual(["Deck"]);
  });

  test("every name of a term finds every other, and belongs to no other term", () => {
    for (const names of TERMS) {
      const market = catalogueOf(names.map((title) => home(title, { title })));
      for (const name of names) {
        expect(namesOfTerm(name), name).toBe(names);
        expect(market.count({ words: [name] }), name).toBe(names.length);
      }
    }
  });

  test("the released q still matches inside words, and knows nothing of denials or features", () => {
    const fields = { description: "Carpets, no pool", highlights: ["Sauna"] };
    expect(["pets", "pool", "sauna"].map((q) => finds(fields, { q }))).toEqual([true, true, false]);
  });
});

describe("a fact that is not stored goes by the seller's words", () => {
  test.each([
    [{ sale_method: "tender", price_text: "Auction" }, "tender"],
    [{ auction: true, price: 800_000 }, "auction"],
    [{ price_text: "Deadline Sale" }, "deadline"],
    [{ price_text: "Set Date of Sale" }, "deadline"],
    [{ price_text: "Tenders close 4pm" }, "tender"],
    [{ price_text: "Auction (unless sold prior)", price: 900_000 }, "auction"],
    [{ title: "Auction 12 March" }, "auction"],
    [{ title: "Auction 12 March", price_text: "By negotiation" }, "negotiation"],
    [{ title: "Passed in at auction", price: 800_000 }, "asking_price"],
    [{ title: "No auction here", price_text: "Offers over $800k" }, "asking_price"],
    [{ title: "Needs tender loving care" }, "negotiation"],
    [{ description: "For sale by auction", price: 800_000 }, "asking_price"],
    [{ description: "For sale by auction", price_text: "Contact agent" }, "auction"],
    [{ price_text: "Contact agent" }, undefined],
  ])("%j is sold by %s", (fields, method) => {
    const methods = ["asking_price", "negotiation", "auction", "tender", "deadline"];
    const only = method ? [method] : [];
    expect(methods.filter((each) => finds(fields, { saleMethod: [each] }))).toEqual(only);
    expect(methods.filter((each) => !finds(fields, { excludeSaleMethod: [each] }))).toEqual(only);
  });

  test.each([
    [{ new_build: true }, true],
    [{ description: "This brand new home is ready" }, true],
    [{ description: "Brand-new four-bedroom family townhouse" }, true],
    [{ description: "A brand new, architecturally designed home" }, true],
    [{ description: "Buy off the plans" }, true],
    [{ highlights: ["New build"] }, true],
    [{ title: "Brand New in Flat Bush" }, true],
    [{ title: "Sunny and brand new" }, true],
    [{ title: "Brand new kitchen" }, false],
    [{ title: "Feels brand new" }, false],
    [{ description: "The carpet is brand new." }, false],
    [{ description: "A brand new home office" }, false],
    [{ description: "Feels like a brand new home" }, false],
    [{ description: "Bowl it and build a brand new home" }, false],
    [{ description: "Ideal for a new build" }, false],
    [{ description: "Not a new build" }, false],
    [{ description: "New builds all around", property_type: "section" }, false],
  ])("%j is a new build: %s", (fields, isNew) => {
    expect(finds(fields, { newBuild: true })).toBe(isNew);
  });

  test.each([
    ["Pet-friendly building", true],
    ["Pets are welcome", true],
    ["Fully fenced for kids and pets", true],
    ["New carpets", false],
    ["No pets", false],
    ["Sorry, no pets allowed", false],
    ["Pets are not allowed", false],
    ["Not pet friendly", false],
    ["Not suitable for pets", false],
    ["Pets allowed: No", false],
    ["Near a dog friendly beach", false],
    ["Pet friendly, no stairs", true],
  ])("“%s” allows pets: %s", (description, allows) => {
    expect(finds({ description }, { pets: true })).toBe(allows);
  });
});
