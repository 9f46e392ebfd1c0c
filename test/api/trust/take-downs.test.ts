import { expect, test } from "vitest";
import { DAY_MS } from "#domain/time/duration.ts";
import { ok, ownStack } from "#test/support/api.ts";
import { rawTable } from "#test/support/table.ts";
import { blockPhoto, edit, importRows, moderator, newHome } from "#test/support/trust.ts";
import { publicPaths, uploadPhoto } from "#test/support/uploads.ts";

const stack = await ownStack({ REVIEW: "hold" });
const admin = await moderator(stack);
const suspension = ({ id }) => `/api/admin/members/${id}/suspension`;

test("a take-down follows the home and its seller, until it is restored", async () => {
  const [seller, home] = [await stack.member(), newHome()];
  const [imported] = await importRows(seller, [`A1,${home.address_line1}`]);
  const elsewhere = await seller.createListing(newHome());
  await admin.takeDown(imported);
  ok(await seller.delete(`/api/me/properties/${imported.id}`));

  const respelt = { address_line1: home.address_line1.replace("Road", "Rd") };
  expect(await admin.isPublic(elsewhere)).toBe(true);
  const returns = [
    ...(await importRows(seller, [`A1,${home.address_line1}`])),
    await seller.createListing(respelt),
    await edit(seller, elsewhere, home),
  ];
  expect(await Promise.all(returns.map(admin.isPublic))).toEqual([false, false, false]);
  expect(returns[1].moderation.reason).toBe("Scam");

  await admin.restore(returns[1]);
  await stack.runJob("screening");
  returns.push(await seller.createListing(home));
  expect(await Promise.all(returns.map(admin.isPublic))).toEqual([true, true, true, true]);
});

test("a closed account leaves a hash of a taken-down home for a year, which holds its return", async () => {
  const [scammer, home] = [await stack.member(), newHome()];
  const images = [await uploadPhoto(scammer, await blockPhoto(3))];
  const scam = await scammer.createListing({ ...home, images });
  ok(await scammer.post(`/api/me/properties/${scam.id}/address-check`));
  await admin.takeDown(scam);
  const before = new Set((await rawTable(stack).scan()).map(({ pk, sk }) => pk + sk));
  ok(await scammer.delete("/api/me"));

  const traces = async () =>
    (await rawTable(stack).scan()).filter((item) =>
      [scammer.id, scammer.email, home.address_line1].some((it) =>
        JSON.stringify(item).includes(it),
      ),
    );
  await expect.poll(async () => (await traces()).map(({ kind }) => kind)).toEqual(["closure"]);
  const left = (await rawTable(stack).scan()).filter(
    ({ pk, sk, kind }) => !before.has(pk + sk) && kind === "taken_down_home",
  );
  expect(left.map(({ ttl }) => Math.round((ttl * 1000 - Date.now()) / DAY_MS))).toEqual([365]);

  const again = await (await stack.member({ email: scammer.email })).createListing(home);
  expect(await admin.reasons(again)).toEqual(["taken_down_before"]);
  expect(await admin.isPublic(again)).toBe(false);
});

test("a listing's photos are not served while it is taken down, or once it is deleted", async () => {
  const seller = await stack.member();
  const [own, shared] = [await uploadPhoto(seller), await uploadPhoto(seller)];
  const listing = await seller.createListing({ ...newHome(), images: [own, shared] });
  await seller.createListing({ ...newHome(), images: [shared] });
  async function served() {
    const answers = await Promise.all(
      [...publicPaths(own), shared].map((it) => stack.visitor().get(it)),
    );
    return answers.map(({ status, headers }) => status === 200 && headers.get("content-type"));
  }
  const whole = await served();
  const withheld = [...publicPaths(own).map(() => false), "image/jpeg"];
  expect(whole).not.toContain(false);

  await admin.takeDown(listing);
  await expect.poll(served).toEqual(withheld);
  await admin.restore(listing);
  await expect.poll(served).toEqual(whole);
  ok(await seller.delete(`/api/me/properties/${listing.id}`));
  await expect.poll(served).toEqual(withheld);
  await seller.createListing({ ...newHome(), images: [own] });
  await expect.poll(served).toEqual(whole);
});

test("the last e-mail gives the true state, whatever waited while mail was down", async () => {
  const seller = await stack.member();
  const listing = await seller.createListing(newHome());
  await stack.faults({ sesDown: true });
  await admin.takeDown(listing);
  ok(await admin.put(suspension(seller), { reason: "Scam" }));
  await stack.faults();
  await admin.restore(listing);
  expect((await stack.mail(seller.email))[0].text).toContain(
    "as long as your account is suspended",
  );
  ok(await admin.delete(suspension(seller)));
  await stack.runJob("mail");
  expect(await admin.subjectsTo(seller)).toEqual([
    "Your account has been reinstated",
    "Your listing has been restored",
  ]);
});

test("with no support address, an appeal goes to the administrator who decided", async () => {
  const seller = await stack.member();
  await admin.takeDown(await seller.createListing(newHome()));
  expect(await stack.mail(seller.email)).toMatchObject([
    { reply_to: admin.email, text: expect.stringContaining("reply to this email") },
  ]);
});
