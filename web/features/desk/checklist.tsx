import { CircleCheck, CircleDashed } from "lucide-react";
import type { ReactNode } from "react";
import { CHECKLIST, STEP_NAMES, type StepName } from "#domain/sale/checklist.ts";
import type { Desk } from "#domain/sale/desk.ts";
import { api } from "#web/shared/api/api.ts";
import { GUIDANCE_LINKS } from "#web/shared/site/guidance-links.ts";
import { OutsideLink } from "#web/ui/outside-link.tsx";
import { Panel, PanelNote } from "#web/ui/panel.tsx";
import { TaskCheckbox } from "#web/ui/task-checkbox.tsx";
import type { DeskProps } from "./desk-props.ts";
import { onDesk } from "./queries.ts";

const PHASES = [...new Set(STEP_NAMES.map((step) => CHECKLIST[step].phase))];

type StepProps = {
  listingId: string;
  step: StepName;
  doneBy: Desk["checklist"][number]["done_by"];
};

function Step({ listingId: id, step, doneBy }: StepProps): ReactNode {
  const { label, advice, isStatus } = CHECKLIST[step];
  if (doneBy === "site" || isStatus) {
    return (
      <div className="flex gap-2.5 py-2 text-sm leading-5 [&>svg]:size-5 [&>svg]:shrink-0">
        {doneBy ? (
          <CircleCheck aria-hidden className="text-bush-600" />
        ) : (
          <CircleDashed aria-hidden className="text-muted" />
        )}
        <div>
          <p className={doneBy ? "text-muted" : "font-medium"}>
            {label}
            <span className="sr-only">: {doneBy ? "done" : "to do"}</span>
          </p>
          {!doneBy && <p className="mt-1 text-muted">{advice}</p>}
        </div>
      </div>
    );
  }
  const params = { id };
  return (
    <TaskCheckbox
      label={label}
      hint={advice}
      checked={doneBy !== null}
      queue={`checklist ${id}`}
      save={(is_done) =>
        onDesk(
          id,
          api("PUT /api/me/properties/{id}/checklist", { params, body: { step, is_done } }),
        )
      }
    />
  );
}

export function Checklist({ listing: { id }, desk: { checklist } }: DeskProps): ReactNode {
  const doneBy = new Map(checklist.map(({ step, done_by }) => [step, done_by]));
  const progress = `${STEP_NAMES.filter((step) => doneBy.get(step)).length} of ${STEP_NAMES.length} done`;
  return (
    <Panel id="checklist" title="Checklist" action={<PanelNote>{progress}</PanelNote>}>
      {PHASES.map((phase) => (
        <div key={phase}>
          <h3 className="font-semibold">{phase}</h3>
          {STEP_NAMES.filter((step) => CHECKLIST[step].phase === phase).map((step) => (
            <Step key={step} listingId={id} step={step} doneBy={doneBy.get(step) ?? null} />
          ))}
        </div>
      ))}
      <PanelNote>
        This is general guidance. We are not a licensed agent, and give no advice on a sale or an
        offer.{" "}
        <OutsideLink href={GUIDANCE_LINKS.selling} className="link">
          Read about selling on settled.govt.nz
        </OutsideLink>
      </PanelNote>
    </Panel>
  );
}
