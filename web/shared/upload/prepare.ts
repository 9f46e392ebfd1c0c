import { LIMITS } from "#domain/limits.ts";
import {
  imageFormatOf,
  isTruncatedJpeg,
  REFUSALS,
  SIGNATURE_BYTES,
} from "#domain/photos/image-format.ts";
import type { HeicAnswer } from "./heic-worker.ts";
import { shrink } from "./shrink.ts";

/** The file itself is unusable, so trying again cannot help. */
export class PhotoRefusal extends Error {}

/** A smaller file goes as it is: encoding it twice would cost quality and save little data. */
const WORTH_SHRINKING_BYTES = 1.5 * 1024 ** 2;

/** Read from the header, with no decoding. Null where the browser cannot read the file. */
function pixelCount(file: Blob): Promise<number | null> {
  const image = new Image();
  return new Promise<number | null>((resolve) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = () => resolve(null);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** A worker for each file, because ending it is the only way to get WebAssembly's memory back. */
async function convertHeic(file: File): Promise<Blob> {
  const worker = new Worker(new URL("./heic-worker.ts", import.meta.url), { type: "module" });
  const answer = await new Promise<HeicAnswer>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve("unavailable");
    worker.postMessage(file);
  });
  worker.terminate();
  if (answer instanceof Blob) return answer;
  if (answer === "unavailable") throw new Error("The HEIC converter did not run");
  throw new PhotoRefusal(REFUSALS[answer](file.name));
}

/** The bytes to send for a chosen file, in a format and size that the server takes. */
export async function preparePhoto(file: File): Promise<Blob> {
  const format = imageFormatOf(new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer()));
  if (format === "svg") throw new PhotoRefusal(REFUSALS.drawing(file.name));
  if (format === null) {
    const isOtherImage = /^image\/(?!jpeg|png|webp|gif|avif|hei)/.test(file.type);
    throw new PhotoRefusal(REFUSALS[isOtherImage ? "unsupported" : "notAnImage"](file.name));
  }
  // Some browsers draw the missing part grey, and the shrunken copy would then pass as whole.
  if (format === "jpeg" && isTruncatedJpeg(new Uint8Array(await file.arrayBuffer())))
    throw new PhotoRefusal(REFUSALS.damaged(file.name));
  const original = file.slice(0, file.size, `image/${format}`);
  const pixels = await pixelCount(original);
  if (pixels !== null && pixels > LIMITS.imagePixels)
    throw new PhotoRefusal(REFUSALS.tooManyPixels(file.name));
  if (format !== "heic" && file.size <= WORTH_SHRINKING_BYTES) return original;

  const shrunk = await createImageBitmap(original)
    .then(shrink)
    .catch(() => null);
  // Safari reads HEIC by itself, so only other browsers fetch the converter.
  const photo = shrunk ?? (format === "heic" ? await convertHeic(file) : original);
  if (photo.size > LIMITS.imageBytes) throw new PhotoRefusal(REFUSALS.tooLarge(file.name));
  return photo;
}
