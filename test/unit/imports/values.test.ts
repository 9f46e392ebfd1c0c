import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readArea, readPrice } from "#lambdas/imports/cells.ts";
import {
  readClosingTime,
  readPeriod,
  writeClosingTime,
  writePeriod,
} from "#lambdas/imports/dates.ts";
import { readCell, recordWith } from "./read.ts";

const SEEDED = { seed: 9, numRuns: 200 };

test.each([
  ["Price", "$850,000.00", { price: 850_000, price_text: null }],
  ["Price", "850k", { price: 850_000, price_text: null }],
  ["Price", "850 000", { price: 850_000, price_text: null }],
  ["Price", "850.000,00", { price: 850_000, price_text: null }],
  ["Price", "1.250.000", { price: 1_250_000, price_text: null }],
  ["Price", "850000.0000", { price: 850_000, price_text: null }],
  ["Price", "1.25E+06", { price: 1_250_000, price_text: null }],
  ["Price", "0", { price: null, price_text: null }],
  ["Price ($000)", "850", { price: 850_000, price_text: null }],
  ["Price ($m)", "1.25", { price: 1_250_000, price_text: null }],
  ["Asking price (NZD)", "1.2m", { price: 1_200_000, price_text: null }],
  ["Price", "Deadline Sale", { price: null, price_text: "Deadline Sale", sale_method: "deadline" }],
  [
    "Price",
    "Auction 12 March, 1pm",
    { price: null, price_text: "Auction 12 March, 1pm", sale_method: "auction" },
  ],
  ["Price", "Enquiries over $1.1m", { price: null, price_text: "Enquiries over $1.1m" }],
  ["Price", "$800,000 - $850,000", { price: null, price_text: "$800,000 - $850,000" }],
  ["Search price", "910000", { price: 910_000, price_text: "Price by negotiation" }],
  ["Land area", "1,012m²", { land_sqm: 1012 }],
  ["LAND SIZE", "1012 sqm", { land_sqm: 1012 }],
  ["land_sqm", "2.5ha", { land_sqm: 25_000 }],
  ["Land (ha)", "2,5", { land_sqm: 25_000 }],
  ["Land (ha)", "0.405", { land_sqm: 4050 }],
  ["Land (ha)", "650m²", { land_sqm: 650 }],
  ["Floor area (m²)", "140", { floor_sqm: 140 }],
  ["Beds", "0", { beds: 0 }],
  ["Beds", "", {}],
  ["Beds", "n/a", {}],
  ["Year Built", "1965", { year_built: 1965 }],
  ["Year built", "2,000", { year_built: 2000 }],
  ["Year built", "1\u00a0965", { year_built: 1965 }],
  ["Built", "1965.0", { year_built: 1965 }],
  ["Year of construction", "Unknown", {}],
  ["Postcode", "0612", { postcode: "0612" }],
  ["Postcode", "612", { postcode: "0612" }],
  ["Status", "Under Offer", { status: "under_contract" }],
  ["Title type", "Cross-lease", { tenure: "cross_lease" }],
  ["Pets", "Y", { pets_allowed: true }],
  ["Rates", "$3,200 p.a.", { annual_rates: 3200 }],
  ["Features", "Deck, heat pump", { highlights: ["Deck", "heat pump"] }],
  [
    "Features",
    "Deck, with a view; 1,000 L tank",
    { highlights: ["Deck, with a view", "1,000 L tank"] },
  ],
  [
    "Photos",
    "https://a.test/w_1,h_2/1.jpg, https://a.test/2.jpg",
    { images: ["https://a.test/w_1,h_2/1.jpg", "https://a.test/2.jpg"] },
  ],
  ["Auction date", "3/4/2027 1pm", { closes_at: "2027-04-03T00:00:00.000Z" }],
  ["Closing date", "46480.5", { closes_at: "2027-04-02T23:00:00.000Z" }],
  ["Closing date", "4 April 2027", { closes_at: "2027-04-04T11:59:00.000Z" }],
  ["Closing date", "4/04/2027 0:00", { closes_at: "2027-04-04T11:59:00.000Z" }],
  [
    "Closing date",
    "4pm, Sun 4/4/2027 (unless sold prior)",
    { closes_at: "2027-04-04T04:00:00.000Z" },
  ],
  ["Closing date", "TBC", {}],
  ["Auction", "3/4/2027 1pm", { auction: true, closes_at: "2027-04-03T00:00:00.000Z" }],
  ["Price", "Mid $800s", { price: null, price_text: "Mid $800s" }],
  ["Price", "TBC", { price: null, price_text: "TBC" }],
  ["Price", "$ -", {}],
  ["Garage", "Double", { carparks: 2 }],
  ["Listing #", "1001", { external_id: "1001" }],
  ["# Beds", "3", { beds: 3 }],
  ["Ref", "n/a", {}],
  ["Ref", "TBA", {}],
  ["Baths", "1.5", { baths: 1.5 }],
  ["Baths", "2½", { baths: 2.5 }],
  ["Baths", "１.５", { baths: 1.5 }],
  ["Beds", "3.00E+00", { beds: 3 }],
  ["Baths", "2,5", { baths: 2.5 }],
  ["Type", "Residential Dwelling", { property_type: "house" }],
  ["Method", "For sale by negotiation", { sale_method: "negotiation" }],
  ["Method", "Buyer Enquiry Over", { sale_method: "asking_price" }],
  ["Method", "By tender", { sale_method: "tender" }],
  ["Price", "$800Ks", { price: null, price_text: "$800Ks" }],
  [
    "Description",
    "<p>Sun &amp; views&nbsp;at the <b>caf&eacute;</b></p>\n<p>Has:</p><ul><li>Deck</li><li>Spa</li></ul>",
    { description: "Sun & views at the café\n\nHas:\n\n• Deck\n• Spa" },
  ],
  [
    "Description",
    "Shops <5 min  & school > 1 km",
    { description: "Shops <5 min  & school > 1 km" },
  ],
  ["Title", "Sun &amp; sea", { title: "Sun & sea" }],
  ["Description", "120m<sup>2</sup> home", { description: "120m² home" }],
  ["Description", "&lt;p&gt;Sun &amp;amp; sea&lt;/p&gt;", { description: "Sun & sea" }],
  ["Description", "<section>One</section><section>Two</section>", { description: "One\n\nTwo" }],
  ["Beds", "3 bdrm", { beds: 3 }],
  ["Garage", "Double garage", { carparks: 2 }],
  ["Garage", "No", { carparks: 0 }],
  ["Method", "Auction (unless sold prior)", { sale_method: "auction" }],
  ["Status", "Conditionally sold", { status: "under_contract" }],
])("reads %s %j", async (heading, cell, changes) => {
  expect(await readCell(heading, cell)).toEqual(changes);
});

test.each([
  ["Auction Friday 12th March 2027", "auction", "2027-03-12T10:59:00.000Z"],
  ["Auction: 1pm, Fri 12 Mar 2027 on site", "auction", "2027-03-12T00:00:00.000Z"],
  ["Tender closes 12/3/2027 at 4pm (unless sold prior)", "tender", "2027-03-12T03:00:00.000Z"],
  ["For Sale by Deadline Treaty", "deadline", undefined],
  ["Tender", "tender", undefined],
  ["Auction Monday 12th March 2027", "auction", undefined],
  ["Auction cancelled, offers over $800,000", undefined, undefined],
  ["To be auctioned 12 March 2027", "auction", "2027-03-12T10:59:00.000Z"],
  ["Offers over $700,000, tender closes 12/3/2027", "tender", "2027-03-12T10:59:00.000Z"],
  ["$1 Reserve Auction", "auction", undefined],
  ["By Negotiation", "negotiation", undefined],
  ["No auction, offers invited", undefined, undefined],
  ["Auction or tender", undefined, undefined],
])("the price %j names a method of sale and a date", (cell, sale_method, closes_at) => {
  const { changes } = recordWith("Price", cell);
  expect([changes.sale_method, changes.closes_at]).toEqual([sale_method, closes_at]);
});

test("a list loses only its bad item", () => {
  expect(recordWith("Photos", "https://a.test/1.jpg\nfront.jpg")).toMatchObject({
    changes: { images: ["https://a.test/1.jpg"] },
    warnings: [expect.stringMatching(/^Photos: An image must be/)],
  });
});

test("a cell of open homes loses only the one that cannot be read", () => {
  const cell = "3/4/2027 1pm & 4/4/2027 1pm; By appointment";
  expect(recordWith("Open homes", cell)).toMatchObject({
    changes: {
      open_homes: [
        { start_time: "2027-04-03T00:00:00.000Z" },
        { start_time: "2027-04-04T01:00:00.000Z" },
      ],
    },
    warnings: [expect.stringMatching(/^Open homes: "By appointment" is not a date/)],
  });
});

test.each([
  ["Suburb", "?t?huhu", /lost a letter.*CSV UTF-8/],
  ["Ref", "#REF!", /formula gives the error/],
  ["Status", "Leased", /is not one of for sale/],
  ["Price text", "x".repeat(101), /less than 100 characters/],
])("refuses a row for %s %j, with the cause", async (heading, cell, message) => {
  expect(await readCell(heading, cell)).toMatch(message);
});

test.each([
  ["Price", "lots", /is not a price/],
  ["Beds", "3+1", /^Beds: "3\+1" is not a whole number/],
  ["Garage", "Yes", /^Garage: "Yes" is not a whole number/],
  ["Open home", "By appointment", /^Open home: "By appointment" is not a date/],
  ["Year built", "0", /^Year built must be at least 1800/],
  ["Land", "2.5", /could be hectares or square metres/],
  ["Land", "1.012", /could be thousands or a decimal/],
  ["Baths", "1.3", /^Baths: "1.3" is not a whole or half number/],
  ["Year built", "1960s", /^Year built: "1960s" is not a whole number/],
  ["Year built", "65", /^Year built must be at least 1800/],
  ["Type", "Castle", /"Castle" is not one of house, apartment/],
  ["Closing date", "4/30/2027", /Write the day first/],
  ["Closing date", "31/2/2027", /is not a date/],
  ["Closing date", "12 March", /is not a date. Add its year/],
  ["Open homes", "3/4/2027", /needs a time/],
  ["Open homes", "3/4/2027 1:00", /am or pm/],
  ["Open homes", "Sunday 3/4/2027 1pm", /weekday/],
  ["Open homes", "3/4/2027 2pm to 1pm", /must end after it starts/],
  ["Video", "javascript:alert(1)", /valid URL/],
  ["Title", "x".repeat(201), /less than 200 characters/],
])("leaves out %s %j, with a warning", (heading, cell, message) => {
  const { changes, warnings, doubts } = recordWith(heading, cell);
  expect([changes, doubts]).toEqual([{ address_line1: "1 Rata St" }, []]);
  expect(warnings).toEqual([expect.stringMatching(message)]);
});

test.each([
  ["Sat 3 Apr 2027, 1-1:30pm", "2027-04-03T00:00", "2027-04-03T00:30"],
  ["4/04/27 1:00 p.m. – 2:00 p.m.", "2027-04-04T01:00", "2027-04-04T02:00"],
  ["04-Apr-2027 11:30 to 12:15pm", "2027-04-03T23:30", "2027-04-04T00:15"],
  ["April 4th, 2027 at noon", "2027-04-04T00:00", null],
  ["2027-04-04-12:30:00", "2027-04-04T00:30", null],
  ["2027-04-04 13:00-13:30", "2027-04-04T01:00", "2027-04-04T01:30"],
  ["2027-04-04T13:00:00+10:00", "2027-04-04T03:00", null],
])("reads the open home %s", (text, start, end) => {
  expect(readPeriod(text)).toEqual({
    start_time: `${start}:00.000Z`,
    end_time: end && `${end}:00.000Z`,
  });
});

test.each([
  ["2027-04-04T11:59:00.000Z", "2027-04-04"],
  ["2027-04-04T04:00:00.000Z", "2027-04-04 16:00"],
  ["2027-04-04T12:00:00.000Z", "2027-04-04T12:00:00.000Z"],
])("the closing time %s is exported as %s, and reads back", (time, written) => {
  expect([writeClosingTime(time), readClosingTime(written)]).toEqual([written, time]);
});

describe("for any value", () => {
  test("a price reads the same however it is spelt", () => {
    fc.assert(
      fc.property(fc.integer({ min: 10, max: 30_000 }), (thousands) => {
        const price = thousands * 1000;
        const grouped = price.toLocaleString("en-NZ");
        const spellings = [
          `${price}`,
          `$${grouped}.00`,
          `NZ$ ${grouped}`,
          grouped.replaceAll(",", "\u00a0"),
          `${thousands}K`,
          `$${thousands / 1000}m`,
        ];
        for (const spelling of spellings) expect(readPrice(spelling), spelling).toBe(price);
      }),
      SEEDED,
    );
  });

  test("an area reads the same however it is spelt", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 5_000_000 }), (sqm) => {
        for (const spelling of [
          `${sqm}`,
          `${sqm.toLocaleString("en-NZ")}m²`,
          `${sqm} sqm`,
          `${sqm / 10_000}ha`,
        ]) {
          expect(readArea(spelling), spelling).toBe(sqm);
        }
        expect(readArea(`${sqm / 10_000}`, "ha")).toBe(sqm);
      }),
      SEEDED,
    );
  });

  const instants = fc.date({
    min: new Date("2020-01-01"),
    max: new Date("2040-01-01"),
    noInvalidDate: true,
  });

  test("a daytime as New Zealanders write it reads as the same instant", () => {
    const formats = [
      { dateStyle: "short", timeStyle: "short" },
      { dateStyle: "medium", timeStyle: "medium" },
      { dateStyle: "full", timeStyle: "short" },
      { dateStyle: "long", timeStyle: "short", hourCycle: "h23" },
    ].map((style) => new Intl.DateTimeFormat("en-NZ", { ...style, timeZone: "Pacific/Auckland" }));
    fc.assert(
      fc.property(instants, fc.integer({ min: -240, max: 480 }), (day, minutes) => {
        const instant = new Date(new Date(day).setUTCHours(0, minutes, 0, 0));
        for (const format of formats) {
          expect(readPeriod(format.format(instant)).start_time).toBe(instant.toISOString());
        }
      }),
      SEEDED,
    );
  });

  test("a written period reads back exactly, in the repeated hour too", () => {
    const repeatedHour = fc.constantFrom(
      new Date("2027-04-03T13:30Z"),
      new Date("2027-04-03T14:30Z"),
    );
    fc.assert(
      fc.property(
        fc.oneof(instants, repeatedHour),
        fc.option(fc.integer({ min: 1, max: 2000 })),
        (start, minutes) => {
          const period = {
            start_time: start.toISOString(),
            end_time: minutes && new Date(+start + minutes * 60_000).toISOString(),
          };
          expect(readPeriod(writePeriod(period))).toEqual(period);
        },
      ),
      SEEDED,
    );
  });
});

test("a floor plan that is a PDF is left out, with a warning", () => {
  const [image, document] = ["png", "PDF?v=2"].map((ending) =>
    recordWith("Floor plan", `https://a.test/plan.${ending}`),
  );
  expect(image.changes.floor_plans).toEqual(["https://a.test/plan.png"]);
  expect(document.changes.floor_plans).toBeUndefined();
  expect(document.warnings).toEqual([expect.stringContaining("must be an image")]);
});
