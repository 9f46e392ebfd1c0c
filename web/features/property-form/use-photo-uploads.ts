import { useRef, useState } from "react";
import type { UseFormReturn } from "react-hook-form";
import { LIMITS } from "#domain/limits.ts";
import { UploadFailure, uploadPhoto } from "#web/shared/upload/upload-photo.ts";
import { toast } from "#web/ui/toast.tsx";
import { type FormValues, uploadPlaceholder } from "./values.ts";

export type RunningUpload = { name: string; progress: number };
export type FailedUpload = { placeholder: string; file: File; failure: UploadFailure };
type Outcome = "uploaded" | "failed" | "cancelled";
type Job = { name: string; stop: AbortController; done: Promise<Outcome> };

export type PhotoUploads = {
  /** Keyed by each photo's placeholder in `images`. */
  running: Record<string, RunningUpload>;
  failed: FailedUpload[];
  add: (files: File[]) => Promise<void>;
  retry: (upload: FailedUpload) => Promise<void>;
  remove: (image: string) => void;
  dismiss: (upload: FailedUpload) => void;
  /** Stops every upload and forgets those that failed. Gives the names of those that it stopped. */
  stopAll: () => string[];
  /** Waits until nothing is uploading. Gives "failed" if a photo failed meanwhile. */
  finish: () => Promise<"uploaded" | "failed">;
};

export const TOO_MANY_PHOTOS = `A listing can have at most ${LIMITS.photos} photos`;

function announce(outcomes: Outcome[]): void {
  const count = (wanted: Outcome): number => outcomes.filter((got) => got === wanted).length;
  if (count("uploaded") > 0) toast.success(`${count("uploaded")} image(s) uploaded successfully`);
  else if (count("failed") > 1) toast.error("Failed to upload images");
}

export function usePhotoUploads({
  getValues,
  setValue,
  clearErrors,
}: UseFormReturn<FormValues>): PhotoUploads {
  const [running, setRunning] = useState<PhotoUploads["running"]>({});
  const [failed, setFailed] = useState<FailedUpload[]>([]);
  const jobs = useRef(new Map<string, Job>()).current;

  function replace(image: string, replacement: string[]): void {
    const images = getValues("images").flatMap((held) => (held === image ? replacement : held));
    setValue("images", images);
  }

  async function run(file: File, placeholder: string, signal: AbortSignal): Promise<Outcome> {
    const onProgress = (progress: number): void =>
      setRunning((all) => ({ ...all, [placeholder]: { name: file.name, progress } }));
    onProgress(0);
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    try {
      replace(placeholder, [await uploadPhoto(file, { kind: "property", onProgress, signal })]);
      return "uploaded";
    } catch (failure) {
      if (signal.aborted) return "cancelled";
      if (!(failure instanceof UploadFailure)) throw failure;
      if (!failure.canRetry) replace(placeholder, []);
      setFailed((all) => [...all, { placeholder, file, failure }]);
      toast.error(failure.message, failure.reason);
      return "failed";
    } finally {
      window.removeEventListener("beforeunload", warn);
      jobs.delete(placeholder);
      setRunning(({ [placeholder]: _finished, ...rest }) => rest);
    }
  }

  function start(file: File, placeholder = uploadPlaceholder(file.name)): Promise<Outcome> {
    const stop = new AbortController();
    setValue("images", [...new Set([...getValues("images"), placeholder])]);
    const done = run(file, placeholder, stop.signal);
    jobs.set(placeholder, { name: file.name, stop, done });
    return done;
  }

  function unlist(upload: FailedUpload): void {
    setFailed((all) => all.filter((other) => other !== upload));
  }

  return {
    running,
    failed,
    async add(files) {
      const room = Math.max(0, LIMITS.photos - getValues("images").length);
      if (files.length > room) toast.error(TOO_MANY_PHOTOS, `${files.length - room} not added`);
      announce(await Promise.all(files.slice(0, room).map((file) => start(file))));
    },
    async retry(upload) {
      unlist(upload);
      announce([await start(upload.file, upload.placeholder)]);
    },
    remove(image) {
      jobs.get(image)?.stop.abort();
      replace(image, []);
      clearErrors("images");
    },
    dismiss(upload) {
      unlist(upload);
      replace(upload.placeholder, []);
    },
    stopAll() {
      const stopped = [...jobs.values()];
      for (const { stop } of stopped) stop.abort();
      jobs.clear();
      setFailed([]);
      return stopped.map(({ name }) => name);
    },
    async finish() {
      while (jobs.size > 0) {
        const outcomes = await Promise.all([...jobs.values()].map(({ done }) => done));
        if (outcomes.includes("failed")) return "failed";
      }
      return "uploaded";
    },
  };
}
