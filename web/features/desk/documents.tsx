import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatBytes, LIMITS } from "#domain/limits.ts";
import type { DeskBuyer } from "#domain/sale/desk.ts";
import { DOCUMENT_REFUSALS, type PackDocument } from "#domain/sale/pack.ts";
import { api } from "#web/shared/api/api.ts";
import { DocumentLine } from "#web/shared/sale/document-line.tsx";
import { FileButton } from "#web/ui/file-button.tsx";
import { Panel, PanelList, PanelNote } from "#web/ui/panel.tsx";
import { TaskButton } from "#web/ui/task-button.tsx";
import { toast } from "#web/ui/toast.tsx";
import { nameOf } from "./buyers.tsx";
import type { DeskProps } from "./desk-props.ts";
import { DocumentDialog, type Picked } from "./document-dialog.tsx";
import { onDesk } from "./queries.ts";
import { refusalOf } from "./upload-document.ts";

const PDF = "application/pdf,.pdf";
const SMALL = { variant: "secondary", size: "sm" } as const;

function holdersOf({ id, version }: PackDocument, buyers: DeskBuyer[]): string {
  const names = buyers.flatMap((buyer) => {
    const download = buyer.downloads.find(({ document_id }) => document_id === id);
    if (!download) return [];
    return nameOf(buyer) + (download.version < version ? " (an earlier version)" : "");
  });
  return names.length > 0 ? `Downloaded by ${names.join(", ")}` : "Nobody has downloaded it yet";
}

export function Documents({ listing: { id }, desk: { documents, buyers } }: DeskProps): ReactNode {
  const [waiting, setWaiting] = useState<Picked[]>([]);
  const [next] = waiting;

  async function pick(files: File[], replaces?: PackDocument): Promise<void> {
    const accepted: Picked[] = [];
    for (const file of files) {
      const isFull = !replaces && documents.length + accepted.length >= LIMITS.documents;
      const refusal = isFull
        ? DOCUMENT_REFUSALS.tooMany
        : await refusalOf(file).catch(() => "The file could not be read.");
      if (refusal) toast.error(`${file.name} was not added`, refusal);
      else accepted.push({ key: crypto.randomUUID(), file, replaces });
    }
    setWaiting((earlier) => [...earlier, ...accepted]);
  }

  const add = (
    <FileButton {...SMALL} multiple accept={PDF} onPick={(files) => pick(files)}>
      <Plus aria-hidden />
      Add PDFs
    </FileButton>
  );
  return (
    <Panel id="pack" title="Buyer's pack" action={add}>
      {documents.length > 0 && (
        <PanelList>
          {documents.map((document) => {
            const params = { id, documentId: document.id };
            const route = "/api/me/properties/{id}/documents/{documentId}";
            return (
              <li key={document.id} aria-label={document.name}>
                <DocumentLine document={document}>
                  <p>{holdersOf(document, buyers)}</p>
                </DocumentLine>
                <div className="mt-3 flex flex-wrap gap-2 sm:pl-8">
                  <TaskButton
                    {...SMALL}
                    failure="Failed to download"
                    task={async () => location.assign((await api(`GET ${route}`, { params })).url)}
                  >
                    Download
                  </TaskButton>
                  <FileButton {...SMALL} accept={PDF} onPick={(files) => pick(files, document)}>
                    Replace
                  </FileButton>
                  <TaskButton
                    variant="danger"
                    size="sm"
                    failure="The document was not removed"
                    question={{
                      title: "Remove this document?",
                      description: `Buyers who have downloaded ${document.name} keep their copies.`,
                      confirmLabel: "Remove",
                    }}
                    task={() => onDesk(id, api(`DELETE ${route}`, { params }))}
                  >
                    Remove
                  </TaskButton>
                </div>
              </li>
            );
          })}
        </PanelList>
      )}
      <PanelNote>
        The LIM, the title and any reports: up to {LIMITS.documents} PDFs of{" "}
        {formatBytes(LIMITS.documentBytes)} each. Only buyers who have enquired can download them.
      </PanelNote>
      {next && (
        <DocumentDialog
          key={next.key}
          listingId={id}
          behind={waiting.length - 1}
          file={next.file}
          replaces={next.replaces}
          onDone={() => setWaiting((all) => all.filter((one) => one !== next))}
        />
      )}
    </Panel>
  );
}
