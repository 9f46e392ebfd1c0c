import { expect, test } from "vitest";
import { fromWallTime } from "#domain/time/wall-time.ts";
import { ok, stack } from "#test/support/api.ts";
import { homeForSale, subjectsOf, timeAhead } from "#test/support/sale.ts";

/** The properties of an e-mail's calendar entry, by name. */
function entryOf({ attachments: [{ text, content_type }] }) {
  const lines = text.replaceAll(/\r\n[ \t]/g, "").split("\r\n");
  const pairs = lines.map((line) => /^([A-Z-]+)[:;](.*)$/.exec(line)?.slice(1) ?? []);
  return { ...Object.fromEntries(pairs), content_type, text };
}

const utc = (instant) => instant.replaceAll(/[-:]|\.000/g, "");

test("of buyers who take one time at once, one gets it", async () => {
  const home = await homeForSale(stack);
  const buyers = await Promise.all([1, 2, 3, 4].map(() => home.newBuyer()));
  const [time, other] = await home.offerTimes(timeAhead(3), timeAhead(4));
  const answers = await Promise.all(buyers.map((buyer) => buyer.book({ time_id: time.id })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  const loser = answers.findIndex(({ status }) => status === 409);
  expect(answers[loser].body.detail).toContain("no longer available");
  expect(await buyers[loser].read()).toMatchObject({ viewings: [], times: [other] });
  await stack.runJob("mail");
  expect(subjectsOf(await home.mail()).filter((one) => one === "Viewing booked")).toHaveLength(1);
  expect((await buyers[loser].asSeller.book({ start_time: timeAhead(3, "13:15") })).status).toBe(
    409,
  );
});

test("booking, moving and cancelling update one calendar entry for each side", async () => {
  const home = await homeForSale(stack, { address_line1: `1 Kōwhai; ${Date.now()} Road` });
  const buyer = await home.newBuyer({ name: "Buyer, A; B" });
  const [first, second] = await home.offerTimes(timeAhead(3), timeAhead(4));
  for (const { id } of [first, first, second]) ok(await buyer.book({ time_id: id }));
  const { viewings, times } = await buyer.read();
  expect(times).toEqual([first]);
  for (const _ of [1, 2]) ok(await buyer.asSeller.cancel(viewings[0]));

  const [toBuyer, toSeller] = [await buyer.mail(), await home.mail()];
  for (const mail of [toBuyer, toSeller]) {
    const entries = mail.slice(0, -1).reverse().map(entryOf);
    const { UID } = entries[0];
    expect(entries).toMatchObject([
      { UID, METHOD: "REQUEST", SEQUENCE: "0", DTSTART: utc(first.start_time) },
      { UID, METHOD: "REQUEST", SEQUENCE: "1", DTEND: utc(second.end_time) },
      { UID, METHOD: "CANCEL", SEQUENCE: "2", STATUS: "CANCELLED" },
    ]);
    expect(entries[2].content_type).toContain("method=CANCEL");
    expect(entries[0].LOCATION).toContain("Kōwhai\\; ");
  }
  expect(entryOf(toSeller[0]).SUMMARY).toContain("Buyer\\, A\\; B");
  expect(
    toBuyer
      .slice(0, -1)
      .map(entryOf)
      .some(({ ATTENDEE }) => !ATTENDEE.includes(buyer.email)),
  ).toBe(false);
  expect(JSON.stringify(toBuyer)).not.toContain(home.seller.email);
});

test("a buyer asks for a time, which the seller declines or agrees to", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer({ confirms: false });
  const [asked] = ok(await buyer.book({ start_time: timeAhead(2) })).viewings;
  expect(asked.kind).toBe("request");
  expect(await home.inbox()).toMatchObject([
    {
      status: "unread",
      latest_message: { message: expect.stringMatching(/view the home on .* 1:00/) },
    },
  ]);
  ok(await buyer.asSeller.cancel(asked));
  ok(await buyer.book({ start_time: timeAhead(5) }));
  expect(ok(await buyer.asSeller.book({ start_time: timeAhead(5) }))).toMatchObject({
    stage: "viewing",
    viewings: [{ kind: "private" }],
  });
  expect(subjectsOf(await buyer.mail()).slice(1)).toEqual([
    "The seller cannot make that time",
    "Viewing booked",
  ]);
  for (const [days, detail] of [
    [-1, "has passed"],
    [400, "365 days"],
  ])
    expect((await buyer.book({ start_time: timeAhead(days) })).body.detail).toContain(detail);
});

/** The Saturday before each of the next two changes of New Zealand's clocks, with its offsets. */
function nextClockChanges() {
  const hoursAhead = (days) => 13 - new Date(timeAhead(days, "13:00")).getUTCHours();
  return Array.from({ length: 362 }, (_, n) => n + 2)
    .filter((days) => hoursAhead(days) !== hoursAhead(days + 1))
    .map((days) => [days, hoursAhead(days), hoursAhead(days + 1)]);
}

test("times are right on both sides of a daylight-saving change", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer();
  const changes = nextClockChanges();
  expect(changes.length).toBeGreaterThan(0);
  for (const [saturday, before, after] of changes) {
    expect([before, after].sort()).toEqual([12, 13]);
    for (const [weekday, days, offset] of [
      ["Saturday", saturday, before],
      ["Sunday", saturday + 1, after],
    ]) {
      const date = timeAhead(days).slice(0, 10);
      ok(await buyer.asSeller.book({ start_time: `${date}T14:00:00+${offset}:00` }));
      const [mail] = await buyer.mail();
      expect(mail.text).toMatch(
        RegExp(`${weekday},? \\d+ (April|September), 2:00\\spm to 2:30\\spm`),
      );
      expect(entryOf(mail).DTSTART).toBe(`${date.replaceAll("-", "")}T0${14 - offset}0000Z`);
      expect(fromWallTime({ date, time: "14:00" })).toBe(
        (await buyer.read()).viewings[0].start_time,
      );
    }
  }
});

test("those booked are told when an open home changes, and when the home sells", async () => {
  const openHome = (days) => ({ start_time: timeAhead(days), end_time: timeAhead(days, "13:30") });
  const home = await homeForSale(stack, { open_homes: [openHome(3)] });
  const [visitor, viewer, idle] = await Promise.all([1, 2, 3].map(() => home.newBuyer()));
  ok(await visitor.book({ open_home_id: (await visitor.read()).open_homes[0].id }));
  ok(await viewer.asSeller.book({ start_time: timeAhead(6) }));

  await home.edit({ title: "Only the title" });
  await home.edit({ open_homes: [openHome(4)] });
  await stack.runJob("mail");
  expect(entryOf((await visitor.mail())[0]).DTSTART).toBe(utc(timeAhead(4)));
  await home.edit({ status: "under_contract" });
  const statuses = { ids: [home.listing.id], status: "sold" };
  ok(await home.seller.put("/api/me/property-statuses", statuses));
  await stack.runJob("mail");

  const told = async (buyer) => subjectsOf(await buyer.mail()).slice(1);
  await expect
    .poll(() => told(visitor))
    .toEqual([
      "Open home visit booked",
      "Open home visit changed",
      "Open home visit cancelled, as the home has sold",
    ]);
  await expect
    .poll(() => told(viewer))
    .toEqual([
      "Viewing booked",
      "The open homes have changed",
      "Viewing cancelled, as the home has sold",
    ]);
  expect(await told(idle)).toEqual([]);
  expect((await viewer.book({ start_time: timeAhead(7) })).status).toBe(409);
  ok(await viewer.say("Congratulations"));
});

test("a sale that comes in by import reaches those booked through the job", async () => {
  const home = await homeForSale(stack, { external_id: "R1" });
  const buyer = await home.newBuyer();
  ok(await buyer.asSeller.book({ start_time: timeAhead(2) }));
  expect(ok(await home.seller.post("/api/me/imports", "Reference,Status\nR1,Sold\n")).updated).toBe(
    1,
  );
  await stack.runJob("mail");
  expect(entryOf((await buyer.mail())[0]).METHOD).toBe("CANCEL");
});

test("an open home that gives way to a distant one is cancelled, not moved", async () => {
  const home = await homeForSale(stack, { open_homes: [{ start_time: timeAhead(3) }] });
  const buyer = await home.newBuyer();
  ok(await buyer.book({ open_home_id: (await buyer.read()).open_homes[0].id }));
  await home.edit({ open_homes: [{ start_time: timeAhead(24) }] });
  expect((await buyer.read()).viewings).toEqual([]);
  await expect.poll(async () => (await buyer.mail())[0].text).toContain("The open homes are now");
});

test("the purchaser's inspection outlasts the sale, and can be moved after it", async () => {
  const home = await homeForSale(stack);
  const [purchaser, other] = [await home.newBuyer(), await home.newBuyer()];
  ok(await purchaser.asSeller.edit({ stage: "under_contract" }));
  ok(await purchaser.asSeller.book({ start_time: timeAhead(20) }));
  await home.edit({ status: "sold" });
  expect((await purchaser.read()).viewings).toHaveLength(1);
  ok(await purchaser.asSeller.book({ start_time: timeAhead(21) }));
  await stack.runJob("mail");
  expect((await purchaser.read()).viewings).toMatchObject([{ start_time: timeAhead(21) }]);
  expect((await other.asSeller.book({ start_time: timeAhead(22) })).status).toBe(409);
});
