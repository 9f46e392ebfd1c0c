import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { DOCUMENT_KINDS } from "#domain/sale/options.ts";
import type { PackDocument } from "#domain/sale/pack.ts";
import { formatFileSize } from "#domain/text/quantities.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";

type DocumentLineProps = { document: PackDocument; children?: ReactNode };

export function DocumentLine({ document, children }: DocumentLineProps): ReactNode {
  const { name, kind, size, version, updated_at } = document;
  const facts = [
    DOCUMENT_KINDS[kind],
    formatFileSize(size),
    version > 1 && `version ${version}`,
    formatNzDate(updated_at),
  ];
  return (
    <div className="flex min-w-0 flex-1 gap-3 text-sm">
      <FileText aria-hidden className="mt-0.5 size-5 shrink-0 text-bush-600" />
      <div className="min-w-0">
        <p className="font-semibold">{name}</p>
        <p className="text-muted">{facts.filter(Boolean).join(" · ")}</p>
        {children}
      </div>
    </div>
  );
}
