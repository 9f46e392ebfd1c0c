import {
  type ImportReport,
  type ReportedColumn,
  unmatchedColumnsSchema,
} from "#domain/routes/imports.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { type ChosenFile, previewImport } from "./send-import.ts";

/** It has no report while the columns do not say which home a row is. */
export type Preview = { file: ChosenFile; columns: ReportedColumn[]; report?: ImportReport };

export async function loadPreview(file: ChosenFile): Promise<Preview> {
  try {
    const report = await previewImport(file);
    return { file, columns: report.columns, report };
  } catch (error) {
    const unmatched = hasStatus(error, 400) && unmatchedColumnsSchema.safeParse(error.body).data;
    if (unmatched) return { file, columns: unmatched.columns };
    throw error;
  }
}
