import { randomInt } from "node:crypto";

/** A word that no other test's data holds, to search by. */
export function uniqueWord() {
  return `Zq${Array.from({ length: 9 }, () => "bcdfghjklmnpqrvwxz"[randomInt(18)]).join("")}`;
}

export function listingFields(fields = {}) {
  return {
    title: "Sunny villa",
    // A home of its own, so that it is no other test's duplicate.
    address_line1: `12 ${uniqueWord()} Street`,
    suburb: "Ponsonby",
    city: "Auckland",
    ...fields,
  };
}

export function enquiryFields(fields = {}) {
  return {
    name: "Test Buyer",
    email: "buyer@example.test",
    message: "Is the home still available?",
    ...fields,
  };
}
