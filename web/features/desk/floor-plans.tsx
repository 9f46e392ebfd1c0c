import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { LIMITS } from "#domain/limits.ts";
import { api } from "#web/shared/api/api.ts";
import { Photo } from "#web/shared/listing/photo.tsx";
import { rememberListing } from "#web/shared/member/own-listings.ts";
import { PHOTO_ACCEPT, UploadFailure, uploadPhoto } from "#web/shared/upload/upload-photo.ts";
import { FileButton } from "#web/ui/file-button.tsx";
import { Panel, PanelNote } from "#web/ui/panel.tsx";
import { TaskButton } from "#web/ui/task-button.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { DeskProps } from "./desk-props.ts";
import { onDesk } from "./queries.ts";

/** Starts from the listing as it is now, since an upload takes a while. */
async function changePlans(id: string, change: (plans: string[]) => string[]): Promise<void> {
  const params = { id };
  const { floor_plans, version } = await api("GET /api/me/properties/{id}", { params });
  const body = { floor_plans: change(floor_plans), version };
  rememberListing(await api("PUT /api/me/properties/{id}", { params, body }));
}

async function addPlans(id: string, files: File[]): Promise<void> {
  for (const file of files) {
    try {
      const path = await uploadPhoto(file, { kind: "property" });
      await changePlans(id, (plans) => [...plans, path]);
    } catch (error) {
      if (!(error instanceof UploadFailure)) throw error;
      toast.error(error.message, error.reason);
    }
  }
}

export function FloorPlans({ listing: { id, floor_plans } }: DeskProps): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: (files: File[]) => onDesk(id, addPlans(id, files)),
    onError: (error) => toast.error("The floor plan was not added", error.message),
  });
  const add = (
    <FileButton
      variant="secondary"
      size="sm"
      multiple
      accept={PHOTO_ACCEPT}
      busy={isPending}
      disabled={floor_plans.length >= LIMITS.floorPlans}
      onPick={mutate}
    >
      {!isPending && <Plus aria-hidden />}
      Add images
    </FileButton>
  );
  return (
    <Panel title="Floor plans" action={add}>
      {floor_plans.length > 0 && (
        <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          {floor_plans.map((plan, position) => (
            <li key={plan} className="grid gap-2">
              <Photo
                src={plan}
                alt={`Floor plan ${position + 1}`}
                sizes="240px"
                fit="contain"
                className="aspect-4/3 w-full rounded-base border"
              />
              <TaskButton
                variant="secondary"
                size="sm"
                aria-label={`Remove floor plan ${position + 1}`}
                failure="The floor plan was not removed"
                task={() =>
                  onDesk(
                    id,
                    changePlans(id, (plans) => plans.filter((one) => one !== plan)),
                  )
                }
              >
                Remove
              </TaskButton>
            </li>
          ))}
        </ul>
      )}
      <PanelNote>
        Up to {LIMITS.floorPlans} images, which anyone can see on your listing. A plan that is a PDF
        goes in the buyer's pack.
      </PanelNote>
    </Panel>
  );
}
