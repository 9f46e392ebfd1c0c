import { z } from "zod";
import { finishedImages, formValuesSchema } from "./values.ts";

const unsavedSchema = z.object({
  values: formValuesSchema,
  /** What the typing started from, so that changes made elsewhere since can be merged in. */
  base: formValuesSchema,
  /** Set once a create has been sent, because it may have been saved even if no answer came. */
  attempt: z.object({ key: z.string(), title: z.string(), address: z.string() }).nullable(),
});
export type Unsaved = z.infer<typeof unsavedSchema>;

type UnsavedStore = {
  read: () => Unsaved | null;
  write: (unsaved: Unsaved | null) => void;
};

/** Typing that has not been saved, kept in this browser for one member and one listing. */
export function unsavedStore(memberId: string, listingId = "new"): UnsavedStore {
  const key = `verandah.unsaved.${memberId}.${listingId}`;
  return {
    read() {
      try {
        return unsavedSchema.parse(JSON.parse(localStorage.getItem(key) ?? ""));
      } catch {
        return null;
      }
    },
    write(unsaved) {
      try {
        if (!unsaved) return localStorage.removeItem(key);
        const values = { ...unsaved.values, images: finishedImages(unsaved.values.images) };
        localStorage.setItem(key, JSON.stringify({ ...unsaved, values }));
      } catch {
        // With storage full or forbidden the form still works, but a reload empties it.
      }
    },
  };
}
