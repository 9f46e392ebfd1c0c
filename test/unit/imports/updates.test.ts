import { describe, expect, test } from "vitest";
import { publicPrice } from "#domain/prices/price.ts";
import { home, preview } from "./preview.ts";

const sheet = (cells) => {
  const all = { Ref: "A1", Address: "12 Rata St", Suburb: "Kelburn", City: "Wellington", ...cells };
  return [Object.keys(all), Object.values(all)].map((line) => `"${line.join('","')}"`);
};
const feed = (inside, attributes = 'status="current"') =>
  `<propertyList><residential ${attributes}><uniqueID>A1</uniqueID><address><street>12 Rata St</street><suburb>Kelburn</suburb></address>${inside}</residential></propertyList>`;

/** The listing after each of these files has been imported in turn. */
const after = (files, first = undefined) =>
  files.reduce((listing, file) => preview(file, listing && [listing])[0].after, first);

describe("a Price cell", () => {
  const CELLS = ["630000", "Offers over $700,000", "Auction 12 March 2027", "Tender", "PBN", "0"];
  const sale = (listing) => [publicPrice(listing), listing.sale_method, listing.closes_at];

  test.each(CELLS)("%s gives one result, whatever came before", (Price) => {
    const alone = sale(after([sheet({ Price })]));
    for (const first of CELLS) {
      for (const second of CELLS) {
        const files = [first, second, Price].map((cell) => sheet({ Price: cell }));
        expect(sale(after(files)), `${first}, ${second}`).toEqual(alone);
      }
    }
  });

  test("shows a figure in place of words, and words with no guide from a removed figure", () => {
    const words = home("x", { external_id: "A1", price: 630_000, price_text: "Offers over $700k" });
    const [shown] = preview(sheet({ Price: "649000" }), [words]);
    expect(publicPrice(shown.after)).toEqual({
      price: 649_000,
      price_text: null,
      price_guide: null,
    });
    expect(shown.warnings).toEqual([expect.stringMatching(/was hidden behind.*now shown/)]);
    expect(publicPrice(after([sheet({ Price: "Auction" })], shown.after)).price_guide).toBeNull();
    const hidden = after([feed("<price>675000</price>"), feed("<priceView>Auction</priceView>")]);
    expect(publicPrice(hidden).price_guide).toBeNull();
  });

  test("leaves a method of sale that it did not set, and yields to the row's own", () => {
    const tender = home("x", { external_id: "A1", price: 700_000, sale_method: "tender" });
    expect(after([sheet({ Price: "650k" })], tender).sale_method).toBe("tender");
    expect(after([sheet({ Price: "Auction", Method: "Tender" })]).sale_method).toBe("tender");
  });

  test.each([
    "$640 per week",
    "$640pw",
    "640 p/w",
    "$2,600 pcm",
    "$640/wk",
    "$640 wk",
    "Rent $640",
    "$15,000 per month",
    "$35,000 pa + GST",
    "For lease",
    "Rented",
  ])("%s is a rental", (Price) => {
    for (const file of [sheet({ Price }), feed(`<priceView>${Price}</priceView>`)])
      expect(preview(file)).toEqual([
        { row: expect.any(Number), message: expect.stringMatching(/^Skipped.*rent/) },
      ]);
  });

  test("that names another method of sale does not keep the last one's date", () => {
    const closes_at = "2027-03-12T00:00:00.000Z";
    const tender = home("x", { external_id: "A1", sale_method: "tender", closes_at });
    expect(after([sheet({ Price: "Auction" })], tender).closes_at).toBeNull();
    expect(after([sheet({ Price: "Tender" })], tender).closes_at).toBe(closes_at);
  });

  test("beside an old Price text is a warning that buyers will not see it", () => {
    const words = "Offers over $700,000";
    const held = home("x", { external_id: "A1", price_text: words });
    expect(preview(sheet({ Price: "649000", "Price text": words }), [held])[0].warnings).toEqual([
      expect.stringMatching(/^Buyers still see "Offers over/),
    ]);
  });

  test.each(["Offers over $650,000, let at $640pw", "$1,640,000, returns $640pw", "Let's talk"])(
    "%s is not a rental",
    (Price) => {
      expect(preview(sheet({ Price }))[0].action).toBe("created");
    },
  );
});

test.each([
  [{ Price: "$1.25" }, /is \$1.25. Did you mean \$1,250,000/],
  [{ Price: "$850" }, /is \$850. Did you mean \$850,000/],
  [{ Price: "$850", Status: "Draft" }, /is \$850. Did you mean \$850,000/],
  [{ Price: "Offers over $850" }, /is \$850. Did you mean \$850,000/],
  [{ Price: "850000000" }, /is \$850,000,000. Did you mean \$850,000/],
  [{ Price: "UNDER CONTRACT" }, /but the home would be for sale/],
  [{ Price: "Withdrawn" }, /but the home would be for sale/],
  [{ Price: "Just sold" }, /but the home would be for sale/],
  [{ Title: "WH?NAU HOME" }, /^Title: "WH\?NAU"/],
  [{ Title: "Views of Lake Taup?" }, /^Title: "Taup\?"/],
  [{ Title: "Itâ€™s sunny" }, /^Title: "Itâ€™s"/],
  [{ Suburb: "TaupÅ\x8d", City: "Taupo" }, /^Suburb: "TaupÅ/],
  [{ Ref: "2-Jan" }, /made a date/],
  [{ Price: "850" }, /thousands or millions/],
  [{ Price: "850.000" }, /^Price: "850.000" could be thousands or a decimal/],
  [{ Price: "85O,000" }, /is not a price/],
  [{ Price: "-850000" }, /is not a price/],
  [{ Price: "SOLD" }, /says "SOLD", but the home would be for sale/],
  [{ Address: "2-Mar Rata St" }, /looks like a date/],
  [{ Address: "Rata St", "Street number": "Feb-39" }, /looks like a date/],
  [{ Address: "Rata St", "Street number": "2027-03-02" }, /looks like a date/],
  [{ Address: "Rata St", "Street number": "46448" }, /looks like a date/],
  [{ Title: "M?ori Hill wh?nau home" }, /^Title: "M\?ori" seems to have lost a letter/],
  [{ Description: "Near ?rewa beach" }, /^Description: "\?rewa"/],
  [{ Ref: "1.23457E+11" }, /has rounded/],
])("%j is questioned, and goes in once it is confirmed", (cells, message) => {
  const choices = [
    {
      confirm: "2:new",
      listing: null,
      address: expect.any(String),
      differences: [],
      warnings: expect.any(Array),
    },
  ];
  expect(preview(sheet(cells))).toEqual([
    { row: 2, message: expect.stringMatching(message), choices },
  ]);
  expect(preview(sheet(cells), [], { 2: "" })[0].action).toBe("created");
});

test.each([
  { Title: "Why wait? Call now" },
  { Description: "See https://a.test/home?a=1 or ask.Why?because" },
  { Title: "WHY WAIT?CALL NOW" },
  { Price: "$800Ks" },
  { Price: "Mid $800s" },
  { Price: "$1 Reserve Auction" },
  { Price: "Tender, returns $640pw" },
  { "Year built": "1960s" },
  { "Year built": "0" },
  { Address: "2 May Road" },
  { Address: "2/39 March St" },
  { Price: "SOLD", Status: "Sold" },
])("%j is not questioned", (cells) => {
  expect(preview(sheet(cells))[0].action).toBe("created");
});

test.each([{ Type: "Rental" }, { Method: "For Rent" }])("%j is skipped as a rental", (cells) => {
  expect(preview(sheet(cells))[0].message).toMatch(/^Skipped.*rental/);
});

test.each([
  [{ Price: "60000" }, /falls by 90%/],
  [{ Closes: "12/3/2020" }, /has passed/],
  [{ Beds: "45" }, /45 bedrooms/],
  [{ Postcode: "abc" }, /four digits/],
])("%j, which the form would ask about, goes in with a warning", (cells, warning) => {
  const [row] = preview(sheet(cells), [home("x", { external_id: "A1", price: 600_000 })]);
  expect(row).toMatchObject({ action: "updated", warnings: [expect.stringMatching(warning)] });
});

test("a questioned row's choice has the warnings that would come with it", () => {
  const [{ choices }] = preview(sheet({ Price: "$850", Type: "Unit", "Year built": "0" }));
  expect(choices[0].warnings).toContainEqual(expect.stringMatching(/^Year built/));
});

test("a value that was confirmed is not questioned again", () => {
  const [{ after: cheap }] = preview(sheet({ Price: "$850" }), [], { 2: "" });
  expect(preview(sheet({ Price: "$850", Beds: "2" }), [cheap])[0].changes).toEqual(["beds"]);
});

test("an update gives old and new values, and of long text the part that differs", () => {
  const start = "Sunny. ".repeat(100);
  const held = home("x", { external_id: "A1", price: 630_000, description: `${start}Deck` });
  const cells = { Price: "649k", Features: "Spa; Pool", Description: `${start}Patio` };
  expect(preview(sheet(cells), [held])[0]).toMatchObject({
    id: "x",
    address: "12 Rata St, Kelburn",
    differences: [
      { field: "description", from: `…${start.slice(-40)}Deck`, to: `…${start.slice(-40)}Patio` },
      { field: "price", from: 630_000, to: 649_000 },
      { field: "highlights", from: null, to: "Spa\nPool" },
    ],
  });
});

test("a missing type and links that browsers block are warnings", () => {
  expect(preview(sheet({ Photos: "http://a.test/1.jpg" }))[0].warnings).toEqual([
    expect.stringMatching(/listed as a house/),
    expect.stringMatching(/http:\/\//),
  ]);
  expect(preview(sheet({ Type: "Unit", Photos: "https://a.test/1.jpg" }))[0].warnings).toEqual([]);
});

describe("a feed", () => {
  const at = (status, time) => feed("", `status="${status}" modTime="${time}"`);

  test.each(["2027-01-10-12:30:00", "20270120-122959", "2027-01-19T23:29:59Z", "2027-01-20"])(
    "leaves a home sold when a record from %s comes again",
    (time) => {
      const sold = after([at("current", time), at("sold", "2027-01-20-12:30:00")]);
      expect(sold.status).toBe("sold");
      expect(preview(at("current", time), [sold])[0].message).toMatch(/is older than/);
      expect(after([at("current", "2027-01-21-09:00:00")], sold).status).toBe("for_sale");
    },
  );

  test("remembers the time of a record that changed nothing", () => {
    const listing = after([at("current", "2027-01-10"), at("current", "2027-01-20")]);
    expect(listing.version).toBe(1);
    expect(preview(at("sold", "2027-01-15"), [listing])[0].message).toMatch(/is older than/);
  });

  test("with two records of one home uses the newer", () => {
    const file = (at("current", "2027-01-10") + at("sold", "2027-01-20")).replace(
      "</propertyList><propertyList>",
      "",
    );
    expect(preview(file, [home("x", { external_id: "A1" })])).toMatchObject([
      { message: "Skipped: it is older than record 2" },
      { after: { status: "sold" } },
    ]);
  });

  const FULL =
    '<videoLink href="https://a.test/v"/><description>Sunny</description><features><pool>1</pool></features><images><img id="m" url="https://a.test/1.jpg"/></images><inspectionTimes><inspection>3-Apr-2027 1pm</inspection></inspectionTimes>';
  const EMPTY =
    '<videoLink href=""/><description/><features><pool>0</pool></features><images><img id="m"/></images><inspectionTimes/>';
  const blank = { video_url: null, description: null, highlights: [], images: [], open_homes: [] };

  test("removes what it added, when it sends it empty", () => {
    expect(preview(feed(""), [after([feed(FULL)])])[0].action).toBe("unchanged");
    expect(preview(feed(EMPTY), [after([feed(FULL)])])[0].changes).toHaveLength(5);
    expect(after([feed(FULL), feed(EMPTY)])).toMatchObject(blank);
    const words = "<inspectionTimes><inspection>By appointment</inspection></inspectionTimes>";
    expect(after([feed(FULL), feed(words)]).open_homes).toEqual([]);
  });

  test.each([
    ["price", "<price>675000</price>", "<price/>"],
    ["price_text", "<priceView>Offers over $600k</priceView>", "<price/><priceView/>"],
    ["closes_at", '<auction date="2027-03-12T13:00:00"/>', '<auction date=""/>'],
    ["carparks", "<features><carports>1</carports></features>", "<features><carports/></features>"],
  ])("removes the %s that it added", (field, full, empty) => {
    expect(after([feed(full)])[field]).not.toBeNull();
    expect(after([feed(full), feed(empty)])[field]).toBeNull();
  });

  test("does not uncover a price by emptying its words", () => {
    const hidden = "<price>675000</price><priceView>Auction</priceView>";
    expect(after([feed(hidden), feed("<priceView/>")]).price_text).toBe("Auction");
  });

  test("keeps its links when it sends photos as files", () => {
    const files = '<images><img id="m" file="1.jpg"/></images>';
    expect(after([feed(FULL), feed(files)]).images).toEqual(["https://a.test/1.jpg"]);
  });

  test("reads an afternoon's time as later than the morning's", () => {
    const files = [at("current", "10/01/2027 11:30 am"), at("sold", "10/01/2027 1:30 pm")];
    expect(after(files).status).toBe("sold");
  });

  test("leaves what the seller added, and what it sends unreadable", () => {
    const typed = { ...after([feed(EMPTY)]), video_url: "https://a.test/mine" };
    expect(after([feed(EMPTY)], typed).video_url).toBe("https://a.test/mine");
    expect(after([feed(FULL), feed('<videoLink href="soon"/>')]).video_url).toBe(
      "https://a.test/v",
    );
  });

  test("gives the least of a range, and reads HTML as text", () => {
    const range =
      "<buildingDetails><area><range><min>90</min><max>120</max></range></area></buildingDetails>";
    const html = "<description><![CDATA[<p>Sun &amp; views</p><p>Two</p>]]></description>";
    expect(after([feed(range + html)])).toMatchObject({
      floor_sqm: 90,
      description: "Sun & views\n\nTwo",
    });
    expect(after([feed("<description><p>One</p><p>Two</p></description>")]).description).toBe(
      "One\n\nTwo",
    );
  });
});
