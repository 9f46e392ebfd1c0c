import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatBytes, LIMITS } from "#domain/limits.ts";
import type { RouteResponse } from "#domain/routes/index.ts";
import { colleagueNames, useOwnAgency } from "#web/shared/agency/own-agency.ts";
import { api } from "#web/shared/api/api.ts";
import { refreshAfter } from "#web/shared/sale/refresh.ts";
import { Badge } from "#web/ui/badge.tsx";
import { CopyBox } from "#web/ui/copy-box.tsx";
import { Panel, PanelList, PanelNote } from "#web/ui/panel.tsx";
import { TaskButton } from "#web/ui/task-button.tsx";
import { When } from "#web/ui/when.tsx";
import { feedQuery } from "./feed-queries.ts";

type FeedKey = RouteResponse<"GET /api/me/feed">["keys"][number];

/** Double quotes, because Windows' command prompt knows no others. */
function curlLine(key: string): string {
  return `curl -H "Authorization: Bearer ${key}" -H "Content-Type: application/octet-stream" --data-binary @listings.xml ${location.origin}/api/feed`;
}

function NewKey({ secret }: { secret: string }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-3 bg-bush-50 text-sm">
      <p role="status">
        <strong className="font-semibold">Copy your key now. It is not shown again.</strong> Anyone
        who has it can change the agency's listings.
      </p>
      <CopyBox noun="key" text={secret} />
      <p>
        Give this command to whoever runs your CRM, or try it in the folder that holds your file.
        Put the file's name in place of listings.xml.
      </p>
      <CopyBox noun="command" text={curlLine(secret)} />
    </div>
  );
}

function KeyRow({ feedKey }: { feedKey: FeedKey }): ReactNode {
  const { id, ends_with, created_by, created_at, last_used_at, is_working } = feedKey;
  const agency = useOwnAgency();
  return (
    <li className="flex items-center justify-between gap-3">
      <div className="min-w-0 text-muted text-sm">
        <p className="font-medium text-ink">
          Key ending in <span className="font-mono">{ends_with}</span>{" "}
          {!is_working && <Badge tone="accent">Stopped</Badge>}
        </p>
        <p>
          Made {agency && `by ${colleagueNames(agency, [created_by])} `}on <When at={created_at} />
        </p>
        <p>
          {last_used_at ? "Last used on " : "Not used yet"}
          {last_used_at && <When at={last_used_at} />}
        </p>
        {!is_working && <p>Its maker is suspended or no longer a principal. Make a new key.</p>}
      </div>
      <TaskButton
        variant="danger"
        size="sm"
        className="shrink-0"
        failure="The key was not revoked"
        question={{
          title: `Revoke the key ending in ${ends_with}?`,
          description:
            "Files sent with it are refused from now on, and any run of its that has not ended is stopped. Your listings stay as they are.",
          confirmLabel: "Revoke key",
        }}
        task={() =>
          refreshAfter(feedQuery.queryKey, api("DELETE /api/me/feed-keys/{id}", { params: { id } }))
        }
      >
        Revoke
      </TaskButton>
    </li>
  );
}

export function FeedKeys({ keys }: { keys: FeedKey[] }): ReactNode {
  const [made, setMade] = useState<{ id: string; key: string }>();
  return (
    <Panel
      title="Keys"
      action={
        <TaskButton
          size="sm"
          failure="No key was made"
          task={() => refreshAfter(feedQuery.queryKey, api("POST /api/me/feed-keys").then(setMade))}
        >
          <KeyRound aria-hidden />
          Make a key
        </TaskButton>
      }
    >
      {made && keys.some(({ id }) => id === made.id) && <NewKey secret={made.key} />}
      {keys.length > 0 && (
        <PanelList>
          {keys.map((key) => (
            <KeyRow key={key.id} feedKey={key} />
          ))}
        </PanelList>
      )}
      <PanelNote>
        A key lets your CRM send REAXML, CSV or Excel files of up to{" "}
        {formatBytes(LIMITS.importBytes)}, and nothing else. Each home goes to the member whose
        email address the file gives as its agent.
      </PanelNote>
    </Panel>
  );
}
