import { expect, test } from "vitest";
import { imageFormatOf, isTruncatedJpeg } from "#domain/photos/image-format.ts";
import { hasSamples, NO_SAMPLES, plainPhoto, samplePhoto } from "#test/support/photos.ts";

test.each([
  ["\0\0\0\x18ftypheic\0\0\0\0mif1heic", "heic"],
  ["\0\0\0\x1cftypmif1\0\0\0\0mif1avif", "avif"],
  ["\0\0\0\x18ftypisom\0\0\0\0mp41", null],
  ['\xef\xbb\xbf<?xml version="1.0"?>\n<!-- plan -->\n<svg width="1">', "svg"],
  ["A note about <svg> files", null],
  ["", null],
])("a file that starts %j is %s", (start, format) => {
  expect(imageFormatOf(Buffer.from(start, "latin1"))).toBe(format);
});

test("a JPEG cut anywhere is truncated, and one with a video appended is not", async () => {
  const photo = await plainPhoto();
  for (let length = 3; length < photo.length; length++)
    expect(isTruncatedJpeg(photo.subarray(0, length))).toBe(true);
  expect(isTruncatedJpeg(photo)).toBe(false);
  expect(isTruncatedJpeg(Buffer.concat([photo, Buffer.from("\0\0\0\x18ftypmp42")]))).toBe(false);
});

test("a camera's thumbnail does not pass for the end of its photo", ({ skip }) => {
  skip(!hasSamples, NO_SAMPLES);
  const photo = samplePhoto("gps-DSCN0010.jpg");
  expect([photo, photo.subarray(0, 100_000)].map(isTruncatedJpeg)).toEqual([false, true]);
});
