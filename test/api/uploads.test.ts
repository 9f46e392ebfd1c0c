import sharp from "sharp";
import { expect, test } from "vitest";
import { ALLOWANCES, LIMITS } from "#domain/limits.ts";
import { photoPath } from "#domain/photos/media.ts";
import { putItems, queryItems } from "#lambdas/platform/table/dynamo.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { listingFields, ok, stack } from "#test/support/api.ts";
import { request } from "#test/support/http.ts";
import {
  difference,
  hasSamples,
  NO_SAMPLES,
  plainPhoto,
  samplePhoto,
  unusableFiles,
} from "#test/support/photos.ts";
import { publicPaths, sendBytes, uploadPhoto } from "#test/support/uploads.ts";

const member = await stack.member();
const visitor = stack.visitor();
const START = { kind: "property", content_type: "image/jpeg", size: 1000 };

function publicFiles(path) {
  return Promise.all(
    publicPaths(path).map(async (file) => {
      const { bytes } = await visitor.get(file);
      return { bytes, ...(await sharp(bytes).metadata()) };
    }),
  );
}

test("a photo is private until it is processed, and then public in every size", async () => {
  const upload = await sendBytes(member, await plainPhoto("teal", 3000, 2000));
  const path = photoPath(upload.id);
  expect((await visitor.get(path)).status).toBe(404);

  const answers = await Promise.all([upload.complete(), upload.complete()]);
  answers.push(await upload.complete());

  expect(answers.map(ok)).toEqual([{ url: path }, { url: path }, { url: path }]);
  expect((await publicFiles(path)).map(({ format, width }) => `${format} ${width}`)).toEqual([
    "jpeg 2400",
    "webp 160",
    "webp 480",
    "webp 960",
    "webp 1600",
  ]);
});

test.for(["Landscape_3.jpg", "Landscape_6.jpg", "Portrait_8.jpg"])(
  "%s is upright in every size, and as an avatar",
  async (name, { skip }) => {
    skip(!hasSamples, NO_SAMPLES);
    const original = samplePhoto(name);
    const degrees = { 3: 180, 6: 90, 8: 270 }[(await sharp(original).metadata()).orientation];
    const upright = await sharp(original).rotate(degrees).resize(200).toBuffer();
    const photos = await publicFiles(await uploadPhoto(member, original));
    const avatars = await publicFiles(await uploadPhoto(member, original, "avatar"));

    expect(await difference(original, upright)).toBeGreaterThan(20);
    for (const { bytes } of [...photos, ...avatars])
      expect(await difference(bytes, upright)).toBeLessThan(6);
    for (const { width, height } of photos) expect(width > height).toBe(name.startsWith("Land"));
    for (const { width, height } of avatars) expect(width).toBe(height);
  },
);

test("no public file holds a camera's GPS tags, or any other metadata", async ({ skip }) => {
  skip(!hasSamples, NO_SAMPLES);
  const original = samplePhoto("gps-DSCN0010.jpg");
  expect(original.includes("WGS-84")).toBe(true);

  for (const { bytes, exif, xmp, iptc, icc } of await publicFiles(
    await uploadPhoto(member, original),
  )) {
    expect([exif, xmp, iptc, icc].filter(Boolean)).toEqual([]);
    expect(bytes.toString("latin1")).not.toMatch(/WGS-84|NIKON|Exif/);
  }
});

test.each(["png", "webp", "gif", "avif"])(
  "a transparent %s becomes a photo on white",
  async (format) => {
    const clear = sharp({ create: { width: 60, height: 40, channels: 4, background: "#0000" } });
    const path = await uploadPhoto(member, await clear.toFormat(format).toBuffer());
    const { channels } = await sharp((await visitor.get(path)).bytes).stats();
    expect(channels.map(({ min }) => min)).toEqual([255, 255, 255]);
  },
);

test("an animation keeps its first frame, and an avatar is a square of at most 480 px", async () => {
  const frames = await Promise.all(
    ["white", "black"].map((colour) => plainPhoto(colour, 900, 600)),
  );
  const animation = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  const [{ bytes, width, height }] = await publicFiles(
    await uploadPhoto(member, animation, "avatar"),
  );
  const { channels } = await sharp(bytes).stats();
  expect([width, height, ...channels.map(({ min }) => min)]).toEqual([480, 480, 255, 255, 255]);
});

test("what is not a usable photo is refused with its cause, whatever type it claims", async () => {
  const refusals = {};
  for (const [name, bytes] of Object.entries(await unusableFiles())) {
    const upload = await sendBytes(member, bytes);
    const { status, body } = await upload.complete();
    refusals[name] = `${status} ${body.detail}`;
    expect((await visitor.get(photoPath(upload.id))).status).toBe(404);
  }
  expect(refusals).toEqual({
    "notes.jpg": "400 The file is not an image file",
    "plan.svg": "400 The file is an SVG drawing. Please use a photo: JPEG, PNG, WebP, GIF or AVIF",
    "half.jpg": "400 The file is damaged or incomplete",
    "huge.jpg": "413 The file has too many pixels. Maximum size is 50 megapixels",
  });
});

test.each([
  [{ size: LIMITS.imageBytes + 1 }, 413, "The file is too large. Maximum size is 5MB"],
  [{ size: 0 }, 400, "The file is empty"],
  [{ content_type: "text/plain" }, 400, "The file is not an image file"],
  [{ content_type: "image/svg+xml" }, 400, "SVG drawing"],
  [{ kind: "banner" }, 400, "kind must be one of property, avatar"],
])("starting an upload with %j is refused", async (change, status, detail) => {
  expect(await member.post("/api/me/uploads", { ...START, ...change })).toMatchObject({
    status,
    body: { detail: expect.stringContaining(detail) },
  });
});

test("an upload's URL takes only the declared length and type", async () => {
  const { id, upload_url, headers } = ok(await member.post("/api/me/uploads", START));
  const longer = await request("PUT", upload_url, { body: Buffer.alloc(1001), headers });
  const retyped = await request("PUT", upload_url, {
    body: Buffer.alloc(1000),
    headers: { "content-type": "text/html" },
  });
  const completed = await member.post(`/api/me/uploads/${id}/complete`);
  expect([longer.status, retyped.status, completed.status]).toEqual([403, 403, 409]);
});

test("a member past the daily allowance is told when to come back", async () => {
  const keen = await stack.member();
  const { limit, of } = ALLOWANCES.uploads;
  ok(await keen.post("/api/me/uploads", START));
  // The counter is wound on, which is far quicker than two thousand requests.
  const partition = `RATE#${derivedId(stack.environment.ORIGIN_SECRET, of, keen.id)}`;
  const { value: counter } = await queryItems({ partition }).next();
  await putItems([{ ...counter, used: limit - 1 }]);
  ok(await keen.post("/api/me/uploads", START));

  const { status, body, headers } = await keen.post("/api/me/uploads", START);
  expect([status, body.detail]).toEqual([429, expect.stringContaining("2,000 uploads a day")]);
  expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
});

test("a listing or avatar takes a /media/ path only if it is the member's own or a demo image", async () => {
  const [own, theirs] = [await uploadPhoto(member), await uploadPhoto(await stack.member())];
  const unfinished = await sendBytes(member, await plainPhoto());
  const images = [own, "/media/demo/villa.svg", "https://example.test/a.jpg"];
  const { id, version } = await member.createListing({ images });

  for (const path of [theirs, photoPath(unfinished.id), publicPaths(own)[1], "/media/other.jpg"]) {
    const answers = [
      await member.post("/api/me/properties", listingFields({ images: [own, path] })),
      await member.put(`/api/me/properties/${id}`, { version, images: [own, path] }),
      await member.put("/api/me", { avatar_url: path }),
    ];
    expect(answers.map(({ status, body }) => `${status} ${body.detail}`)).toEqual([
      expect.stringMatching(/^400 Photo 2 is not one of your uploads/),
      expect.stringMatching(/^400 Photo 2 is not one of your uploads/),
      expect.stringMatching(/^400 The profile photo is not one of your uploads/),
    ]);
  }
  expect(ok(await member.put(`/api/me/properties/${id}`, { version, price: 1 })).images).toEqual(
    images,
  );
  const stranger = await stack.member();
  expect((await stranger.post(`/api/me/uploads/${unfinished.id}/complete`)).status).toBe(404);
});
