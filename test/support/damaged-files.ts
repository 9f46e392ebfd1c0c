import { rawRow, rawWorkbook } from "./workbooks.ts";

const GRID = [
  "Ref,Address,Suburb,City,Price,Beds,Land,Closes,Open homes,Photos,Features,Description",
  "A1,2/39 Rata St,Kelburn,Wellington,Auction 12 March 2027,3,2.5ha,30/4/2027,3/4/2027 1pm,https://a.test/1.jpg,Deck,Sun and views",
  "A2,4 Kauri Rd,Ponsonby,Auckland,$850k,2,650,,,,,Near the shops",
];
const FEED = `<propertyList><residential status="current" modTime="2027-01-10-12:30:00"><uniqueID>A1</uniqueID><headline>Sunny</headline><description><![CDATA[<p>Sun &amp; views</p>]]></description><price display="yes">850000</price><priceView>Tender 12 March 2027</priceView><address><streetNumber>1</streetNumber><street>Rata St</street><suburb>Kelburn</suburb></address><features><bedrooms>3</bedrooms><otherFeatures>Deck</otherFeatures></features><landDetails><area unit="hectare"><range><min>1</min></range></area></landDetails><inspectionTimes><inspection>3-Apr-2027 1pm</inspection></inspectionTimes><images><img id="m" url="https://a.test/1.jpg"/></images></residential></propertyList>`;

const PIECES = [
  ...'",;\t|\n\r <>&/=?$-.09aā\0',
  ...["\r\n", '""', ",\n", "a\n", "a,b\n", "1 ", "1,", "$1", "1/1/2027 ", "https://", "Auction "],
  ...["<a>", "</a>", "<a/>", "<b ", "<!--", "<![CDATA[", "<!DOCTYPE a [", "&amp;", "&#x110000;"],
  ...[
    "<row/>",
    "<c/>",
    "<c r='XFD20000'><v>1</v></c>",
    '<row r="1e9">',
    "<c s='9'><v>1e99</v></c>",
  ],
  ...["<img/>", "<inspection>x</inspection>", "<residential/>", "__proto__", "_x0000_"],
];

/** Cuts, overwrites and inserts. An inserted piece is repeated up to `mostBytes`. */
function damage(text, random, mostBytes) {
  let damaged = text;
  for (let edits = random.whole(1, 3); edits > 0; edits--) {
    const at = random.whole(0, damaged.length);
    const piece = random.pick(PIECES);
    const times = random.chance(0.5)
      ? 1
      : Math.ceil((mostBytes / 3 / piece.length) ** random.between(0.5, 1));
    const cut = random.chance(0.3) ? random.whole(1, 30) : 0;
    damaged = damaged.slice(0, at) + piece.repeat(times) + damaged.slice(at + cut);
  }
  return damaged;
}

const SHEET = GRID.map((line) => rawRow(...line.split(","))).join("");

/** For each format, makes a good file that is damaged at random. */
export const DAMAGED_FILES = {
  csv: (random, mostBytes) => Buffer.from(damage(`${GRID.join("\n")}\n`, random, mostBytes)),
  reaxml: (random, mostBytes) => Buffer.from(damage(FEED, random, mostBytes)),
  xlsx: (random, mostBytes) => rawWorkbook(damage(SHEET, random, mostBytes)),
  zip(random) {
    const bytes = rawWorkbook(SHEET);
    for (let edits = random.whole(1, 4); edits > 0; edits--)
      bytes[random.whole(4, bytes.length - 1)] = random.whole(0, 255);
    return bytes;
  },
};
