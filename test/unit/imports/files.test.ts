import { strFromU8, unzipSync, zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { readImportFile } from "#lambdas/imports/read-file.ts";
import { read } from "./read.ts";

const GRID = [
  ["Street", "SUBURB", "Town", "Asking price", "Land area", "Description", "Agent"],
  [
    "2/39 Rata St",
    "St Heliers",
    "Auckland",
    "$850,000",
    "1,012m²",
    "It’s sunny;\nnear a café",
    "A",
  ],
  ["Lot 17 Kauri Rise", "Richmond", "Nelson", "Tender", "2.5ha", "", "B"],
];
const HOMES = [
  {
    address_line1: "2/39 Rata St",
    suburb: "St Heliers",
    city: "Auckland",
    price: 850_000,
    land_sqm: 1012,
    description: "It’s sunny;\nnear a café",
  },
  {
    address_line1: "Lot 17 Kauri Rise",
    suburb: "Richmond",
    city: "Nelson",
    price_text: "Tender",
    land_sqm: 25_000,
  },
];

function csv(grid = GRID, delimiter = ",", lineEnd = "\n") {
  return grid.map((row) => row.map((cell) => `"${cell}"`).join(delimiter) + lineEnd).join("");
}

const workbook = (...sheets) =>
  writeExcelFile(sheets.map(([sheet, data]) => ({ sheet, data }))).toBuffer();

test.each([
  ["commas", csv()],
  ["semicolons and CRLF", csv(GRID, ";", "\r\n")],
  ["tabs and CR", csv(GRID, "\t", "\r")],
  ["a space after each comma", csv(GRID, ", ")],
  ["Excel's separator line", `sep=;\r\n${csv(GRID, ";")}`],
  ["a byte order mark", `\ufeff${csv()}`],
  ["no last line break", csv().trimEnd()],
  ["UTF-16", iconv.encode(csv(GRID, "\t"), "utf-16le", { addBOM: true })],
  ["big-endian UTF-16 with no mark", iconv.encode(csv(), "utf-16be")],
  ["Windows-1252", iconv.encode(csv(), "windows-1252")],
  [
    "titles and blank rows",
    csv([["Stock list, by suburb"], [], GRID[0], [], GRID[1], ["", ""], GRID[0], GRID[2]]),
  ],
  ["columns in another order", csv(GRID.map((row) => row.toReversed()))],
])("a file with %s reads like a clean one", async (_, file) => {
  expect(await read(file)).toEqual(HOMES);
});

test("reports each column's field, and numbers rows as a spreadsheet does", async () => {
  const file = await readImportFile(Buffer.from(csv([["Stock"], [], ...GRID])));
  expect(file.columns.map(({ field }) => field)).toEqual([
    "address_line1",
    "suburb",
    "city",
    "price",
    "land_sqm",
    "description",
    null,
  ]);
  expect(file.records.map(({ row }) => row)).toEqual([4, 5]);
});

test("joins an address from its parts, and splits a whole one", async () => {
  expect(await read("Unit,Street number,Street name,Suburb\n4E,11,Quay St,CBD\n")).toEqual([
    { address_line1: "4E/11 Quay St", suburb: "CBD" },
  ]);
  expect(await read('Address,Beds\n"Flat 2, 14 Queen St, Henderson, Auckland 0612",2\n')).toEqual([
    {
      address_line1: "Flat 2, 14 Queen St",
      suburb: "Henderson",
      city: "Auckland",
      postcode: "0612",
      beds: 2,
    },
  ]);
});

test("does not repeat the suburb and city of a whole address", async () => {
  const rows = [
    '"1 Rata St, Mt Eden, Auckland",Mount Eden,',
    '"The Mill, Rata St",Mt Eden,Auckland',
  ];
  expect(await read(`Address,Suburb,City\n${rows.join("\n")}\n`)).toEqual([
    { address_line1: "1 Rata St", suburb: "Mount Eden", city: "Auckland" },
    { address_line1: "The Mill, Rata St", suburb: "Mt Eden", city: "Auckland" },
  ]);
});

test("a closing date beside the price Auction is the auction's", async () => {
  const { records } = await readImportFile(Buffer.from("Ref,Price,Closes\nA,Auction,30/4/2027\n"));
  expect(records[0].defaults.sale_method).toBe("auction");
});

test("never publishes what a home sold for", async () => {
  expect(await read("Ref,Status,Sale price\nA,Sold,912345\nB,Current,850000\n")).toEqual([
    { external_id: "A", status: "sold" },
    { external_id: "B", status: "for_sale", price: 850_000 },
  ]);
});

test("passes over a hidden sheet", async () => {
  const parts = unzipSync(await workbook(["Old", GRID.slice(0, 2)], ["Stock", GRID]));
  const index = strFromU8(parts["xl/workbook.xml"]).replace('name="Old"', '$& state="hidden"');
  expect(await read(zipSync({ ...parts, "xl/workbook.xml": Buffer.from(index) }))).toEqual(HOMES);
});

test("takes an ID column for references, unless it only counts the rows", async () => {
  const references = async (...ids) =>
    (await read(`ID,Address\n${ids.map((id) => `${id},${id} Rata St\n`).join("")}`)).map(
      (home) => home.external_id,
    );
  expect(await references(1, 2)).toEqual([undefined, undefined]);
  expect(await references(4107, 4108)).toEqual(["4107", "4108"]);
});

test("refuses a row that an unquoted comma has shifted", async () => {
  expect(await read("Address,Price,Beds\n1 Rata St,850,000,3\n")).toEqual([
    expect.stringMatching(/more cells than the header/),
  ]);
});

test("trusts no two-way date in a file that puts the month first", async () => {
  const [first] = await read("Address,Closes\n1 Rata St,4/3/2027\n2 Rata St,4/30/2027\n");
  expect(first).toMatch(/other dates in this file put the month first/);
});

test("reads a workbook's text, numbers and dates, and says which sheets it left", async () => {
  const typed = [
    ["Address", "Postcode", "Price", "Pets", "Auction date"],
    [
      "1 Rata St",
      612,
      1.1 * 1_000_000,
      true,
      { value: new Date("2027-04-04T13:00Z"), format: "d/mm/yyyy h:mm" },
    ],
  ];
  const file = await readImportFile(
    await workbook(["Notes", [["Read me"]]], ["Current", typed], ["Sold", GRID]),
  );
  expect(file.records[0].changes).toEqual({
    address_line1: "1 Rata St",
    postcode: "0612",
    price: 1_100_000,
    pets_allowed: true,
    closes_at: "2027-04-04T01:00:00.000Z",
  });
  expect(file.notes).toEqual([expect.stringContaining('"Sold" was not read')]);
  expect(await read(await workbook(["Stock", [["Stock list"], [], ...GRID]]))).toEqual(HOMES);
});

const half = (bytes) => bytes.subarray(0, bytes.length / 2);
const FAR_CELL = Buffer.from('<c r="XFD1048576"><v>1</v></c>');

test.each([
  ["nothing", 400, /empty/, () => ""],
  ["a header alone", 400, /no listings/, () => "Address,Suburb,City\n"],
  ["prose", 400, /not a CSV, Excel or REAXML/, () => "Dear Sam,\nhere is the list.\n"],
  ["JSON", 400, /not a CSV, Excel or REAXML/, () => '{"columns":["x","address","suburb","y"]}'],
  ["a web page", 400, /not a CSV, Excel or REAXML/, () => "<!DOCTYPE html><p>Hi"],
  [
    "a photo",
    400,
    /not a CSV, Excel or REAXML/,
    () => Buffer.from("ffd8ffe000104a46494600", "hex"),
  ],
  ["an old workbook", 400, /\.xls/, () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
  [
    "another kind of zip",
    400,
    /not an Excel workbook/,
    () => zipSync({ "a.txt": new Uint8Array(1) }),
  ],
  ["half a workbook", 400, /cut off/, async () => half(await workbook(["Stock", GRID]))],
  ["CSV cut inside a cell", 400, /cut off.*row 2/, () => csv().split("sunny")[0]],
  ["CSV cut between cells", 400, /cut off.*row 3/, () => csv().split(',"Tender"')[0]],
  [
    "two Price columns",
    400,
    /Two columns are headed "Price"/,
    () => "Address,Price,Price\na,1,2\n",
  ],
  ["no way to tell homes apart", 400, /Address or a Reference/, () => "Suburb,Beds\nKelburn,3\n"],
  ["2,001 listings", 413, /2,000 listings/, () => `Address,Beds\n${"1 Rata St,3\n".repeat(2001)}`],
  [
    "a workbook that unpacks hugely",
    413,
    /40 MB/,
    () => zipSync({ "a.xml": new Uint8Array(41 << 20) }, { level: 1 }),
  ],
  ["a cell in the far corner", 413, /far outside/, () => zipSync({ "sheet1.xml": FAR_CELL })],
])("refuses %s, and says why", async (_, status, message, make) => {
  await expect(read(await make())).rejects.toMatchObject({
    status,
    message: expect.stringMatching(message),
  });
});
