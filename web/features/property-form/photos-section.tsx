import { CircleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { TIER_RULES, TIERS, type Tier } from "#domain/billing/tiers.ts";
import { imageLinkSchema } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { Button } from "#web/ui/button.tsx";
import { AddField } from "./add-field.tsx";
import { Section, useFault } from "./controls.tsx";
import { PhotoGrid } from "./photo-grid.tsx";
import { PhotoPicker } from "./photo-picker.tsx";
import { type PhotoUploads, TOO_MANY_PHOTOS } from "./use-photo-uploads.ts";
import { type FormValues, listOf } from "./values.ts";

function tierNote(tier: Tier): string {
  const { label, photosShown, rank } = TIER_RULES[tier];
  if (photosShown === Infinity) return `A ${label} listing shows them all.`;
  const higher = TIERS.map((other) => TIER_RULES[other])
    .filter((rules) => rules.rank > rank)
    .map((rules) => `${rules.label} ${rules.photosShown === Infinity ? "all" : rules.photosShown}`);
  return `A ${label} listing shows the first ${photosShown}, ${listOf(higher)}.`;
}

/** Refused photos are listed on the page, because there can be too many for toasts. */
function FailedUploads({ uploads }: { uploads: PhotoUploads }): ReactNode {
  return (
    <ul
      aria-label="Photos not added"
      className="divide-y divide-accent/15 rounded-base bg-accent-50"
    >
      {uploads.failed.map((upload) => (
        <li key={upload.placeholder} className="flex items-start gap-2.5 pl-3 text-sm">
          <CircleAlert aria-hidden className="mt-3.5 size-4 shrink-0 text-accent" />
          <p className="min-w-0 flex-1 py-3">
            {upload.failure.message}. {upload.failure.reason}{" "}
            {upload.failure.canRetry && (
              <button type="button" className="link" onClick={() => uploads.retry(upload)}>
                Try again
              </button>
            )}
          </p>
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Dismiss ${upload.file.name}`}
            onClick={() => uploads.dismiss(upload)}
          >
            <X aria-hidden />
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function PhotosSection({ tier, uploads }: { tier: Tier; uploads: PhotoUploads }): ReactNode {
  const { setValue } = useFormContext<FormValues>();
  const images = useWatch<FormValues, "images">({ name: "images" });
  const fault = useFault("images");
  // A failed photo keeps its place for a retry, but has no tile.
  const hasTile = (image: string): boolean =>
    !uploads.failed.some(({ placeholder }) => placeholder === image);
  const tiles = images.filter(hasTile);

  function reorder(reordered: string[]): void {
    const queue = [...reordered];
    setValue(
      "images",
      images.flatMap((image) => (hasTile(image) ? queue.splice(0, 1) : image)),
    );
  }

  function addLink(text: string): string | undefined {
    if (images.length >= LIMITS.photos) return TOO_MANY_PHOTOS;
    const { data, error } = imageLinkSchema.safeParse(text);
    if (data) setValue("images", [...new Set([...images, data])]);
    return error?.issues[0]?.message;
  }

  return (
    <Section
      title="Images"
      intro={`Add up to ${LIMITS.photos} photos. ${tierNote(tier)} The first is the cover.`}
    >
      <PhotoPicker isUploading={Object.keys(uploads.running).length > 0} onPick={uploads.add} />
      {fault && <p className="font-medium text-accent text-sm">{fault}</p>}
      {uploads.failed.length > 0 && <FailedUploads uploads={uploads} />}
      {tiles.length > 0 && (
        <PhotoGrid
          images={tiles}
          shown={TIER_RULES[tier].photosShown}
          running={uploads.running}
          onReorder={reorder}
          onRemove={uploads.remove}
        />
      )}
      <AddField
        label="Image URL"
        buttonLabel="Add image URL"
        inputMode="url"
        autoCapitalize="none"
        placeholder="https://"
        onAdd={addLink}
      />
    </Section>
  );
}
