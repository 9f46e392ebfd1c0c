import { z } from "zod";
import { pageQuery } from "#domain/input/paging.ts";
import { oneOf, typedNumber } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import type { RouteGroup } from "./route.ts";

const importedRowSchema = z.object({
  row: z.number(),
  action: z.enum(["created", "updated", "unchanged"]),
  id: z.string(),
  title: z.string(),
  address: z.string(),
  /** The fields that an update changes. */
  changes: z.array(z.string()),
});
export type ImportedRow = z.infer<typeof importedRowSchema>;

const importReportSchema = z.object({
  format: z.enum(["csv", "excel", "reaxml"]),
  /** `field` is null where the column was ignored. REAXML has no columns. */
  columns: z.array(z.object({ header: z.string(), field: z.string().nullable() })),
  notes: z.array(z.string()),
  /** The number of rows in the whole file, even if this call handled only some. */
  total_rows: z.number(),
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  rows: z.array(importedRowSchema),
  rejected: z.array(z.object({ row: z.number(), message: z.string() })),
  next_row: z.number().nullable(),
});
export type ImportReport = z.infer<typeof importReportSchema>;

function rowCount(label: string) {
  return typedNumber(label, { min: 0, max: 10_000_000, whole: true, example: "500" });
}

export const importRoutes = {
  "POST /api/me/imports": {
    summary:
      "Create and update listings from a CSV, Excel or REAXML file, sent as the body. " +
      "While next_row is set, send the file again with it as fromRow",
    access: "member",
    function: "member",
    query: z.object({
      dryRun: oneOf("dryRun", ["true", "false"])
        .optional()
        .transform((text) => text === "true"),
      fromRow: rowCount("fromRow").optional(),
      maxRows: rowCount("maxRows").optional(),
    }),
    maxRawBytes: LIMITS.importBytes,
    response: importReportSchema,
  },
  "GET /api/import-template": {
    summary: "Download a spreadsheet with every column that an import reads",
    access: "public",
    function: "visitor",
    produces: "text/csv",
  },
  "GET /api/me/listings-export": {
    summary:
      "Download your listings as CSV, in parts that each fit an import. " +
      "The x-next-cursor header gives the next part's cursor",
    access: "member",
    function: "member",
    query: pageQuery(1).pick({ cursor: true }),
    produces: "text/csv",
  },
} as const satisfies RouteGroup;
