import { expect, test } from "vitest";
import { newOfferSchema, offerDoubt, reminderTimes } from "#domain/sale/offer.ts";

const offer = (amount, due_on) =>
  newOfferSchema.parse({ amount, conditions: [{ name: "Finance", due_on }] });

test("reminders come at 8 am in New Zealand, across a change of the clocks", () => {
  expect(reminderTimes(offer("850k", "2027-04-05")).map(({ at }) => at)).toEqual([
    "2027-04-01T19:00:00.000Z",
    "2027-04-04T20:00:00.000Z",
  ]);
});

test("an unlikely amount or a past date is questioned, until it has been saved", () => {
  const [small, late] = [offer(850, "2099-01-01"), offer("$850,000", "2020-01-01")];
  expect(offerDoubt(small, null)).toBe("The offer is $850. Did you mean $850,000?");
  expect(offerDoubt(late, small)).toBe("The date for Finance, 1 January 2020, has passed.");
  expect([offerDoubt(small, small), offerDoubt(late, late)]).toEqual([null, null]);
});

test("a day that the calendar lacks is refused", () => {
  expect(() => offer("850k", "2027-02-30")).toThrow("must be a date");
});
