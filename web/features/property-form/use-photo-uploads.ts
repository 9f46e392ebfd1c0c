import { useEffect, useRef, useState } from "react";
import type { UseFormReturn } from "react-hook-form";
import { LIMITS } from "#domain/limits.ts";
import { UploadFailure, uploadPhoto } from "#web/shared/upload/upload-photo.ts";
import { toast } from "#web/ui/toast.tsx";
import { type FormValues, uploadPlaceholder } from "./values.ts";

export type RunningUpload = { name: string; progress: number };
export type FailedUpload = { placeholder: string; file: File; failure: UploadFailure };
type Outcome = "uploaded" | "failed" | "cancelled";

export type PhotoUploads = {
  /** Keyed by each photo's placeholder in `images`. */
  running: Record<string, RunningUpload>;
  failed: FailedUpload[];
  add: (files: File[]) => Promise<void>;
  remove: (image: string) => void;
  dismiss: (upload: FailedUpload) => void;
  /** Waits until nothing is uploading. False if a photo failed meanwhile. */
  finish: () => Promise<boolean>;
};

export const TOO_MANY_PHOTOS = `A listing can have at most ${LIMITS.photos} photos`;

export function usePhotoUploads({
  getValues,
  setValue,
  clearErrors,
}: UseFormReturn<FormValues>): PhotoUploads {
  const [running, setRunning] = useState<PhotoUploads["running"]>({});
  const [failed, setFailed] = useState<FailedUpload[]>([]);
  const jobs = useRef(new Map<string, { stop: AbortController; done: Promise<Outcome> }>()).current;

  useEffect(() => {
    const warn = (event: Event): void => void (jobs.size > 0 && event.preventDefault());
    window.addEventListener("beforeunload", warn);
    return () => {
      window.removeEventListener("beforeunload", warn);
      for (const { stop } of jobs.values()) stop.abort();
    };
  }, [jobs]);

  function replace(image: string, replacement: string[]): void {
    const images = getValues("images").flatMap((held) => (held === image ? replacement : held));
    setValue("images", images);
  }

  async function run(file: File, placeholder: string, signal: AbortSignal): Promise<Outcome> {
    const onProgress = (progress: number): void =>
      setRunning((all) => ({ ...all, [placeholder]: { name: file.name, progress } }));
    onProgress(0);
    try {
      replace(placeholder, [await uploadPhoto(file, { kind: "property", onProgress, signal })]);
      return "uploaded";
    } catch (failure) {
      if (signal.aborted) return "cancelled";
      if (!(failure instanceof UploadFailure)) throw failure;
      replace(placeholder, []);
      setFailed((all) => [...all, { placeholder, file, failure }]);
      toast.error(failure.message, failure.reason);
      return "failed";
    } finally {
      jobs.delete(placeholder);
      setRunning(({ [placeholder]: _finished, ...rest }) => rest);
    }
  }

  function start(file: File): Promise<Outcome> {
    const placeholder = uploadPlaceholder();
    const stop = new AbortController();
    setValue("images", [...getValues("images"), placeholder]);
    const done = run(file, placeholder, stop.signal);
    jobs.set(placeholder, { stop, done });
    return done;
  }

  return {
    running,
    failed,
    async add(files) {
      const room = Math.max(0, LIMITS.photos - getValues("images").length);
      if (files.length > room) toast.error(TOO_MANY_PHOTOS, `${files.length - room} not added`);
      const outcomes = await Promise.all(files.slice(0, room).map(start));
      const count = (wanted: Outcome): number => outcomes.filter((got) => got === wanted).length;
      if (count("uploaded") > 0)
        toast.success(`${count("uploaded")} image(s) uploaded successfully`);
      else if (count("failed") > 1) toast.error("Failed to upload images");
    },
    remove(image) {
      jobs.get(image)?.stop.abort();
      replace(image, []);
      clearErrors("images");
    },
    dismiss: (upload) => setFailed((all) => all.filter((other) => other !== upload)),
    async finish() {
      while (jobs.size > 0) {
        const outcomes = await Promise.all([...jobs.values()].map(({ done }) => done));
        if (outcomes.includes("failed")) return false;
      }
      return true;
    },
  };
}
