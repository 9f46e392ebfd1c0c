// libheif is under the LGPL, so it ships as its own unchanged file and is never bundled with ours.
import libheifUrl from "libheif-js/libheif-wasm/libheif-bundle.mjs?url";
import { LIMITS } from "#domain/limits.ts";
import { shrink } from "./shrink.ts";

export type HeicAnswer = Blob | "tooManyPixels" | "damaged" | "unavailable";

type HeifImage = {
  get_width(): number;
  get_height(): number;
  is_primary(): boolean;
  display(target: ImageData, done: (filled: ImageData | null) => void): void;
};
type Libheif = { HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] } };

async function convert(file: Blob): Promise<HeicAnswer> {
  const { default: load }: { default: () => Libheif } = await import(/* @vite-ignore */ libheifUrl);
  const images = new (load().HeifDecoder)().decode(new Uint8Array(await file.arrayBuffer()));
  const image = images.find((candidate) => candidate.is_primary()) ?? images[0];
  if (!image) return "damaged";
  const [width, height] = [image.get_width(), image.get_height()];
  if (width * height > LIMITS.imagePixels) return "tooManyPixels";
  const pixels = await new Promise<ImageData | null>((resolve) =>
    image.display(new ImageData(width, height), resolve),
  );
  return pixels ? shrink(await createImageBitmap(pixels)) : "damaged";
}

addEventListener("message", async ({ data }: MessageEvent<Blob>) => {
  postMessage(await convert(data).catch((): HeicAnswer => "unavailable"));
});
