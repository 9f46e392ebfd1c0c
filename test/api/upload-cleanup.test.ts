import { expect, test } from "vitest";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { readIncoming } from "#lambdas/uploads/files.ts";
import { removeUploadsOf } from "#lambdas/uploads/remove.ts";
import { uploadKey, uploads, uploadsOf } from "#lambdas/uploads/store.ts";
import { listingFields, ok, stack } from "#test/support/api.ts";
import { plainPhoto } from "#test/support/photos.ts";
import { publicPaths, sendBytes, uploadPhoto } from "#test/support/uploads.ts";

/** Runs the clean-up as it would run after so many days. */
async function passDays(member, days) {
  for await (const { id } of uploadsOf(member.id)) {
    await uploads.update(uploadKey(member.id, id), (upload) => ({
      ...upload,
      check_at: isoAfter(-days * DAY_MS, upload.check_at),
    }));
  }
  await stack.runJob("cleanup");
}

/** How many of each photo's five files are served. */
function served(...paths) {
  return Promise.all(
    paths.map(async (path) => {
      const answers = await Promise.all(publicPaths(path).map((file) => stack.visitor().get(file)));
      return answers.filter(({ status }) => status === 200).length;
    }),
  );
}

test("an upload that was never used goes after 7 days, and one in use never does", async () => {
  const member = await stack.member();
  const [unused, inDraft, avatar] = await Promise.all([1, 2, 3].map(() => uploadPhoto(member)));
  const abandoned = await sendBytes(member, await plainPhoto());
  await member.createListing({ status: "draft", images: [inDraft] });
  ok(await member.put("/api/me", { avatar_url: avatar }));

  await passDays(member, 6);
  expect(await served(unused, inDraft, avatar)).toEqual([5, 5, 5]);
  await passDays(member, 1);
  expect(await served(unused, inDraft, avatar)).toEqual([0, 5, 5]);
  expect(await readIncoming(abandoned.id)).toBeNull();
  await passDays(member, 7);
  await passDays(member, 7);
  expect(await served(inDraft, avatar)).toEqual([5, 5]);

  const late = await member.post("/api/me/properties", listingFields({ images: [unused] }));
  expect(late.body.detail).toMatch(/has expired. Please upload it again/);
});

test("a photo goes once every listing has dropped it for a whole week", async () => {
  const member = await stack.member();
  const images = await Promise.all([1, 2, 3, 4].map(() => uploadPhoto(member)));
  const [dropped, shared, returning, ofDeleted] = images;
  const edited = await member.createListing({ images: [dropped, shared, returning] });
  const deleted = await member.createListing({ images: [ofDeleted] });
  await member.createListing({ images: [shared] });
  const path = `/api/me/properties/${edited.id}`;
  ok(await member.put(path, { version: 1, images: [] }));
  ok(await member.delete(`/api/me/properties/${deleted.id}`));

  await passDays(member, 7);
  // The photo of a deleted listing is kept as long, but is not served.
  await expect.poll(() => served(...images)).toEqual([5, 5, 5, 0]);
  ok(await member.put(path, { version: 2, images: [returning] }));
  await passDays(member, 7);
  expect(await served(dropped, shared, returning, ofDeleted)).toEqual([0, 5, 5, 0]);
  await expect(member.createListing({ images: [ofDeleted] })).rejects.toThrow("has expired");
});

test("removing a member's uploads takes those in use too, and nobody else's", async () => {
  const [leaving, staying] = [await stack.member(), await stack.member()];
  const [gone, kept] = [await uploadPhoto(leaving), await uploadPhoto(staying)];
  await leaving.createListing({ images: [gone] });

  expect(await removeUploadsOf(leaving.id, { timeLeftMs: () => 0 })).toBe(false);
  expect(await removeUploadsOf(leaving.id, { timeLeftMs: () => 60_000 })).toBe(true);

  expect(await served(gone, kept)).toEqual([0, 5]);
  expect((await uploadsOf(leaving.id).next()).done).toBe(true);
});
