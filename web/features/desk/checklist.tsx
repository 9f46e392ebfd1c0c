import type { ReactNode } from "react";
import { CHECKLIST, STEP_NAMES } from "#domain/sale/checklist.ts";
import { api } from "#web/shared/api/api.ts";
import { GUIDANCE_LINKS } from "#web/shared/site/guidance-links.ts";
import { OutsideLink } from "#web/ui/outside-link.tsx";
import { Panel, PanelNote } from "#web/ui/panel.tsx";
import { TaskCheckbox } from "#web/ui/task-checkbox.tsx";
import type { DeskProps } from "./desk-props.ts";
import { onDesk } from "./queries.ts";

const PHASES = [...new Set(STEP_NAMES.map((step) => CHECKLIST[step].phase))];

export function Checklist({ listing: { id }, desk: { checklist } }: DeskProps): ReactNode {
  const doneBy = new Map(checklist.map(({ step, done_by }) => [step, done_by]));
  const progress = `${STEP_NAMES.filter((step) => doneBy.get(step)).length} of ${STEP_NAMES.length} done`;
  return (
    <Panel id="checklist" title="Checklist" action={<PanelNote>{progress}</PanelNote>}>
      {PHASES.map((phase) => (
        <div key={phase}>
          <h3 className="font-semibold">{phase}</h3>
          {STEP_NAMES.filter((step) => CHECKLIST[step].phase === phase).map((step) => (
            <TaskCheckbox
              key={step}
              label={CHECKLIST[step].label}
              hint={doneBy.get(step) === "site" ? undefined : CHECKLIST[step].advice}
              checked={Boolean(doneBy.get(step))}
              disabled={doneBy.get(step) === "site"}
              queue={`checklist ${id}`}
              save={(is_done) =>
                onDesk(
                  id,
                  api("PUT /api/me/properties/{id}/checklist", {
                    params: { id },
                    body: { step, is_done },
                  }),
                )
              }
            />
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
