import { strToU8, zipSync } from "fflate";

const TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

export function relations(...entries) {
  const each = entries.map(
    ([id, type, target]) =>
      `<Relationship Id="${id}" Type="${TYPES}/${type}" Target="${target}"${type === "hyperlink" ? ' TargetMode="External"' : ""}/>`,
  );
  return `<Relationships>${each.join("")}</Relationships>`;
}

/** A workbook of one sheet, from its XML, for what a library will not write. */
export function rawWorkbook(rows, { after = "", strings = "", styles = "", parts = {} } = {}) {
  const files = {
    "_rels/.rels": relations(["w", "officeDocument", "xl/workbook.xml"]),
    "xl/workbook.xml": '<workbook><sheets><sheet name="Stock" r:id="s"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": relations(
      ["s", "worksheet", "worksheets/sheet1.xml"],
      ["t", "sharedStrings", "/xl/sharedStrings.xml"],
      ["u", "styles", "styles.xml"],
    ),
    "xl/sharedStrings.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
    ...parts,
  };
  const bytes = Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(bytes)));
}

/** A row of text cells. A cell that starts with `<c` is taken as it stands. */
export function rawRow(...cells) {
  const xml = (cell) =>
    cell.startsWith("<c") ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<row>${cells.map(xml).join("")}</row>`;
}
