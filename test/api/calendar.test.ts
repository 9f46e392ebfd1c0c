import ICAL from "ical.js";
import { expect, test } from "vitest";
import { ok, stack } from "#test/support/api.ts";
import { clockChangeWeekend } from "#test/support/daylight-saving.ts";

const { saturday, sunday } = clockChangeWeekend();
const schedule = {
  sale_method: "tender",
  closes_at: `${sunday}T16:00:00+12:00`,
  open_homes: [
    { start_time: "2020-02-01T13:00:00+13:00" },
    { start_time: `${saturday}T13:00:00+13:00`, end_time: `${saturday}T13:30:00+13:00` },
    { start_time: `${sunday}T13:00:00+12:00` },
  ],
};

const getCalendar = (id, query = "") =>
  stack.visitor().get(`/api/properties/${id}/calendar${query}`);

function eventsIn(answer) {
  return new ICAL.Component(ICAL.parse(ok(answer)))
    .getAllSubcomponents("vevent")
    .map((component) => new ICAL.Event(component));
}

test("the calendar holds the right instants on both sides of a daylight-saving change", async () => {
  const { id } = await (await stack.member()).createListing(schedule);
  const answer = await getCalendar(id);
  const iso = (time) => time.toJSDate().toISOString();

  expect(answer.headers.get("content-type")).toBe("text/calendar; charset=utf-8");
  expect(
    eventsIn(answer).map((e) => [e.summary.split(":")[0], iso(e.startDate), iso(e.endDate)]),
  ).toEqual([
    ["Open home", `${saturday}T00:00:00.000Z`, `${saturday}T00:30:00.000Z`],
    ["Open home", `${sunday}T01:00:00.000Z`, `${sunday}T02:00:00.000Z`],
    ["Tender closes", `${sunday}T04:00:00.000Z`, `${sunday}T04:00:00.000Z`],
  ]);
});

test("a seller's text stays text, in lines of at most 75 bytes", async () => {
  const title = `Ōtāhuhu; "sun", C:\\new END:VEVENT ${"🏡ā".repeat(40)}`;
  const seller = await stack.member();
  const { id } = await seller.createListing({ ...schedule, title, address_line1: "2/39; Rata St" });
  const answer = await getCalendar(id, "?event=closing");
  const events = eventsIn(answer);

  expect(events).toHaveLength(1);
  expect(events[0].description).toBe(`${title}\n${stack.url}/property/${id}`);
  expect(events[0].location).toBe("2/39; Rata St, Ponsonby, Auckland");
  expect(answer.text.split("\r\n").filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
});

test("a moved closing date replaces its event, and a sold or hidden home has none", async () => {
  const seller = await stack.member();
  let listing = await seller.createListing(schedule);
  const edit = async (fields) => {
    const { id, version } = listing;
    listing = ok(await seller.put(`/api/me/properties/${id}`, { version, ...fields }));
  };
  const [before] = eventsIn(await getCalendar(listing.id, "?event=closing"));
  await edit({ closes_at: `${sunday}T17:00:00+12:00` });
  const [after] = eventsIn(await getCalendar(listing.id, "?event=closing"));
  expect(after.uid).toBe(before.uid);
  expect(after.sequence).toBeGreaterThan(before.sequence);

  await edit({ status: "sold" });
  expect(eventsIn(await getCalendar(listing.id))).toEqual([]);
  expect((await getCalendar(listing.id, "?event=closing")).status).toBe(404);
  await edit({ status: "withdrawn" });
  expect((await getCalendar(listing.id)).status).toBe(404);
});

test("an open home keeps its UID while its start stays the same", async () => {
  const seller = await stack.member();
  const start_time = `${saturday}T13:00:00+13:00`;
  const { id, version } = await seller.createListing({ open_homes: [{ start_time }] });
  const [before] = eventsIn(await getCalendar(id));
  const open_homes = [{ start_time, end_time: `${saturday}T13:30:00+13:00` }];
  ok(await seller.put(`/api/me/properties/${id}`, { version, open_homes }));
  const [after] = eventsIn(await getCalendar(id));
  expect([after.uid, after.duration.toString()]).toEqual([before.uid, "PT30M"]);
});

test("a closing date with no time is an all-day event", async () => {
  const seller = await stack.member();
  const { id } = await seller.createListing({ closes_at: `${sunday}T23:59:00+12:00` });
  const [{ startDate }] = eventsIn(await getCalendar(id));
  expect([startDate.isDate, startDate.toString()]).toEqual([true, sunday]);
});
