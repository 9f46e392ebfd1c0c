import { zipSync } from "fflate";
import { LIMITS } from "#domain/limits.ts";
import { rawRow, rawWorkbook } from "#test/support/workbooks.ts";

const HEADER = "Address,Suburb,City\n";
const HOME = "1 Rata St,Kelburn,Wellington\n";
const fill = (piece, bytes = LIMITS.importBytes - 100) => piece.repeat(bytes / piece.length);
const many = (length, make) => Array.from({ length }, (_, n) => make(n)).join("");

/** A zip whose headers say that each part unpacks to one byte. */
function lyingZip() {
  const zip = Buffer.from(zipSync({ "a.xml": new Uint8Array(200 << 20) }, { level: 9 }));
  zip.writeUInt32LE(1, 22);
  zip.writeUInt32LE(1, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

/** Files that are small to send, and could be slow or large to read. */
export const HARD_FILES = {
  "Workbook with one cell at XFD20000": () =>
    rawWorkbook("<row><c r='XFD20000'><v>1</v></c></row>"),
  "Workbook with 20,000 rows out to XFD": () =>
    rawWorkbook(many(20_000, (n) => `<row><c r='XFD${n + 1}'><v>1</v></c></row>`)),
  "Workbook of 39 MB of empty cells": () => rawWorkbook(`<row>${fill("<c/>", 39 << 20)}</row>`),
  "Workbook that repeats a 1 MB string": () =>
    rawWorkbook(
      rawRow("Address", "Title") + many(2000, () => rawRow("1 Rata St", '<c t="s"><v>0</v></c>')),
      {
        strings: `<si><t>${fill("a ", 1 << 20)}</t></si>`,
      },
    ),
  "Zip that understates its 200 MB": lyingZip,
  "CSV with 400,000 blank lines": () => HEADER + "\n".repeat(400_000) + HOME,
  "CSV with 400,000 rows of commas, last": () => HEADER + HOME + ",,\r\n".repeat(400_000),
  "CSV with 400,000 rows of commas, first": () => HEADER + ",,\r\n".repeat(400_000) + HOME,
  "CSV of 4 MB of short rows": () => HEADER + fill("a\n"),
  "CSV of 4 MB in one row": () => HEADER + fill("a,"),
  "CSV of 2,000 homes at one address": () => `Ref,${HEADER}${many(2000, (n) => `R${n},${HOME}`)}`,
  "CSV of 4 MB of open homes": () =>
    `Address,Open homes\n${many(20, (n) => `${n} Rata St,${fill("3/4/2027 1pm;", 200_000)}\n`)}`,
  "XML with 100,000 DOCTYPEs": () => "<!DOCTYPE a [".repeat(100_000),
  "XML of 4 MB of empty tags": () => `<propertyList>${fill("<a/>")}</propertyList>`,
};

/** Files with as many homes and bytes as an import takes. Their time is work that was asked for. */
export const FULL_FILES = {
  "CSV of 2,000 homes in 500 columns": () =>
    `Address,Suburb${many(498, (n) => `,Photo ${n}`)}\n${many(2000, (n) => `${n} Rata St,Kelburn${",a.b".repeat(498)}\n`)}`,
  "CSV of 2,000 homes with HTML and worded prices": () =>
    `Address,Suburb,Price,Description\n${many(2000, (n) => `${n} Rata St,Kelburn,Auction 12 March 2027 on site,${fill("<p>Sun &amp; sea</p>", 2000)}\n`)}`,
};
