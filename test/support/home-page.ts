import { expect, uniqueWord } from "./e2e.ts";

/** The parts of the home page that tests keep coming back to. */
export function homePage(page) {
  const box = page.getByRole("combobox", { name: "Search homes" });
  const cards = page.getByRole("list", { name: "Results" }).getByRole("article");
  return {
    box,
    cards,
    titles: cards.getByRole("heading"),
    heading: page
      .getByRole("region", { name: "Search results" })
      .getByRole("heading", { level: 2 }),
    chips: page
      .getByRole("list", { name: "Active filters" })
      .getByRole("button", { name: "Remove" }),
    panel: page
      .getByRole("region", { name: "Advanced Filters" })
      .or(page.getByRole("dialog", { name: "Advanced Filters" })),
    applyFilters: () => page.getByRole("button", { name: /^Show [\d,]+ homes?$/ }).click(),
    button: (name) => page.getByRole("button", { name }),
    async search(text) {
      await box.fill(text);
      await box.press("Enter");
    },
  };
}

/** Lists homes, waits until search has them, and answers the word that finds them alone. */
export async function listHomes(seller, homes) {
  const word = uniqueWord();
  for (const home of homes) await seller.createListing({ description: word, ...home });
  const total = async () => (await seller.get(`/api/properties?q=${word}`)).body.total;
  await expect.poll(total).toBe(homes.length);
  return word;
}
