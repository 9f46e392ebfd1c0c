import { describe, expect, it } from "vitest";
import { addressOf, daysListed, sellerLines } from "#domain/listings/text.ts";
import { dialLink } from "#domain/people/phone.ts";

describe("a phone link", () => {
  it.each([
    ["021 555 0199", "tel:+64215550199"],
    ["+64 21 555 0199", "tel:+64215550199"],
    ["+64 (0)21 555 0199", "tel:+64215550199"],
    ["0064 21 555 0199", "tel:+64215550199"],
    ["(09) 555-0199", "tel:+6495550199"],
    ["09 555–0199 ext 2", "tel:+6495550199"],
    ["0800 555 019", "tel:0800555019"],
    ["+61 2 5550 1999", "tel:+61255501999"],
    ["after 5pm", null],
    [null, null],
  ])("for %s is %s", (typed, link) => {
    expect(dialLink(typed)).toBe(link);
  });
});

describe("a listing's wording", () => {
  it.each([
    ["2027-04-03T10:59:00Z", "Listed today"],
    ["2027-04-03T11:00:00Z", "Listed 1 day ago"],
    // 4 April has 25 hours.
    ["2027-04-04T11:59:00Z", "Listed 1 day ago"],
    ["2027-04-04T12:00:00Z", "Listed 2 days ago"],
  ])("counts New Zealand's days: at %s, %s", (now, text) => {
    expect(daysListed("2027-04-03T00:00:00Z", new Date(now))).toBe(text);
  });

  it("names a town that is its own suburb once", () => {
    const address = { address_line1: "2/39 Rata St", suburb: "Ōamaru", city: "Ōamaru" };
    expect(addressOf(address)).toBe("2/39 Rata St, Ōamaru");
  });

  it("marks an agent as licensed even with no licence number, and a private seller never", () => {
    const seller = { full_name: "Test Seller", company: "Test Realty", license_number: null };
    const as = (account_type) => sellerLines({ seller: { ...seller, account_type }, agency: null });
    expect(as("real_estate_agent")).toEqual([
      "Test Seller",
      "Test Realty",
      "Licensed REAA 2008 (as stated by the agent)",
    ]);
    expect(as("private_seller")).toEqual(["Test Seller", "Private seller"]);
  });
});
