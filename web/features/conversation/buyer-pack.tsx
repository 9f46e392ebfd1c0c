import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { BuyerConversation } from "#domain/sale/conversation.ts";
import { ANSWERS, DISCLOSURES, optionNames } from "#domain/sale/options.ts";
import type { Disclosures } from "#domain/sale/pack.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { DocumentLine } from "#web/shared/sale/document-line.tsx";
import { GUIDANCE_LINKS } from "#web/shared/site/guidance-links.ts";
import { Badge } from "#web/ui/badge.tsx";
import { OutsideLink } from "#web/ui/outside-link.tsx";
import { Panel, PanelList, PanelNote } from "#web/ui/panel.tsx";
import { TaskButton } from "#web/ui/task-button.tsx";
import type { BuyerCalls } from "./calls.ts";

function Answers({ disclosures }: { disclosures: Disclosures }): ReactNode {
  return (
    <div className="text-sm">
      <h3 className="font-semibold text-base">What the seller says</h3>
      <dl className="mt-2 grid grid-cols-1 gap-3">
        {optionNames(DISCLOSURES).map((topic) => {
          const given = disclosures[topic];
          return (
            <div key={topic}>
              <dt>{DISCLOSURES[topic]}</dt>
              <dd className="text-muted">
                {given && <strong className="text-ink">{ANSWERS[given.answer]}</strong>}
                {given ? ` · ${formatNzDate(given.at)}` : "Not answered"}
                {given?.detail && <p className="whitespace-pre-line text-ink">{given.detail}</p>}
              </dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}

type Props = { conversation: BuyerConversation; calls: BuyerCalls };

export function BuyerPack({ conversation: { documents, disclosures }, calls }: Props): ReactNode {
  return (
    <Panel id="pack" title="Buyer's pack">
      {documents.length === 0 ? (
        <PanelNote>There are no documents here.</PanelNote>
      ) : (
        <PanelList>
          {documents.map(({ downloaded_version, ...document }) => (
            <li key={document.id} className="flex items-center gap-3">
              <DocumentLine document={document}>
                {downloaded_version !== null && downloaded_version < document.version && (
                  <Badge tone="warning" className="mt-1">
                    Changed since you had it
                  </Badge>
                )}
              </DocumentLine>
              <TaskButton
                variant="secondary"
                size="icon"
                aria-label={`Download ${document.name}`}
                failure="Failed to download"
                task={async () => location.assign((await calls.linkTo(document.id)).url)}
              >
                <Download aria-hidden />
              </TaskButton>
            </li>
          ))}
        </PanelList>
      )}
      {Object.values(disclosures).some(Boolean) && <Answers disclosures={disclosures} />}
      <PanelNote>
        All of this comes from the seller, who sees what you download. We have not checked it, so
        ask your lawyer.{" "}
        <OutsideLink href={GUIDANCE_LINKS.buying} className="link">
          Read about buying on settled.govt.nz
        </OutsideLink>
      </PanelNote>
    </Panel>
  );
}
