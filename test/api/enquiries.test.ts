import { describe, expect, test } from "vitest";
import { ALLOWANCES } from "#domain/limits.ts";
import { HOUR_MS } from "#domain/time/duration.ts";
import { enquiryFields, ok, stack } from "#test/support/api.ts";

async function forSale(fields = {}) {
  const seller = await stack.member();
  const { id } = await seller.createListing(fields);
  return {
    seller,
    id,
    enquire: (changes = {}, buyer = stack.visitor()) =>
      buyer.post(`/api/properties/${id}/enquiries`, enquiryFields(changes)),
    stored: async () => ok(await seller.get("/api/me/enquiries")).items,
    mailed: () => stack.mail(seller.email),
  };
}

/** Allowances renew on the hour, and New Zealand's day does too. A test across one starts again. */
async function withinOneHour(scenario) {
  const hour = () => Math.floor(Date.now() / HOUR_MS);
  const began = hour();
  await scenario().catch((error) => {
    if (hour() === began) throw error;
    return scenario();
  });
}

test("an enquiry reaches the dashboard and the seller's inbox, and outlives the listing", async () => {
  const { seller, id, enquire, stored, mailed } = await forSale();
  expect((await enquire()).status).toBe(201);
  expect(await mailed()).toMatchObject([
    {
      reply_to: "buyer@example.test",
      text: expect.stringContaining(`${stack.url}/property/${id}`),
    },
  ]);
  ok(await seller.delete(`/api/me/properties/${id}`));
  expect(await stored()).toMatchObject([
    { ...enquiryFields(), property: { id, title: "Sunny villa", user_id: seller.id } },
  ]);
});

test("markup and line breaks stay text in the e-mail", async () => {
  const { enquire, mailed } = await forSale({ title: "<img src=x>\r\nBcc: x@example.test" });
  ok(await enquire({ name: "<b>Buyer</b>", message: '<script>"hi"</script>' }));
  const [{ subject, html, text }] = await mailed();
  expect(subject).toBe("New enquiry: <img src=x> Bcc: x@example.test");
  expect(text).toContain('<script>"hi"</script>');
  expect(html).toContain("&lt;script&gt;&quot;hi&quot;");
  expect(html).not.toMatch(/<(script|img|b)\b/);
});

test("phone numbers are kept as typed, and bad fields are named", async () => {
  const { enquire, stored } = await forSale();
  const phones = ["021 555 0199", "+64 21 555 0199", "(09) 555-0199"];
  for (const phone of phones) ok(await enquire({ phone }));
  for (const [fields, detail] of [
    [{ name: "" }, "Name is required"],
    [{ email: "buyer@" }, "Please enter a valid email address"],
    [{ message: "x".repeat(1001) }, "Message must be less than 1000 characters"],
  ]) {
    expect(await enquire(fields)).toMatchObject({ status: 400, body: { detail } });
  }
  expect((await stored()).map(({ phone }) => phone).sort()).toEqual(phones.sort());
});

test.each([
  ["under_contract", 201],
  ["sold", 409],
  ["withdrawn", 404],
])("a listing that is %s answers %i", async (status, expected) => {
  expect((await (await forSale({ status })).enquire()).status).toBe(expected);
});

test("the same enquiry sent twenty times is stored and mailed once", () =>
  withinOneHour(async () => {
    const { enquire, stored, mailed } = await forSale();
    const answers = await Promise.all(Array.from({ length: 20 }, () => enquire()));
    await stack.runJob("mail");
    expect(new Set(answers.map((answer) => ok(answer).id)).size).toBe(1);
    expect(await stored()).toHaveLength(1);
    expect(await mailed()).toHaveLength(1);
  }));

test("an address gets its hourly allowance and no more, however it asks", () =>
  withinOneHour(async () => {
    const { enquire } = await forSale();
    const { limit } = ALLOWANCES.enquiries;
    const network = `2001:db8:${crypto.randomUUID().slice(0, 4)}:1`;
    // One household holds a whole /64, and the other two headers are the viewer's own claims.
    const from = (i) =>
      stack.visitor({
        "x-local-viewer-address": `${network}::${i + 1}`,
        "x-viewer-address": `192.0.2.${i}`,
        "x-forwarded-for": `192.0.2.${i}`,
      });
    const answers = await Promise.all(
      Array.from({ length: limit + 3 }, (_, i) => enquire({}, from(i))),
    );

    const refused = answers.filter(({ status }) => status !== 201);
    expect(refused.map(({ status }) => status)).toEqual([429, 429, 429]);
    expect(refused[0].body.detail).toContain(`${limit} enquiries an hour`);
    expect(Number(refused[0].headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await enquire()).status).toBe(201);
  }));

test("one address's many enquiries to a seller are all stored, and a few are mailed", () =>
  withinOneHour(async () => {
    const { enquire, stored, mailed } = await forSale();
    const flooder = stack.visitor();
    for (let n = 1; n <= 12; n++) ok(await enquire({ message: `Spam ${n}` }, flooder));
    ok(await enquire({ message: "A real question" }));

    expect(await stored()).toHaveLength(13);
    const told = (await mailed()).map(({ text }) => /Spam \d+|A real|more than 5/.exec(text)[0]);
    expect(told.reverse()).toEqual([
      ...[1, 2, 3, 4, 5].map((n) => `Spam ${n}`),
      "more than 5",
      "A real",
    ]);
  }));

test("one address's views of a listing stop counting at its daily limit", () =>
  withinOneHour(async () => {
    const { seller, id } = await forSale();
    const { limit } = ALLOWANCES.countedViews;
    const flooder = stack.visitor();
    for (let n = 0; n < limit + 3; n++) ok(await flooder.post(`/api/properties/${id}/views`));
    ok(await stack.visitor().post(`/api/properties/${id}/views`));
    expect(ok(await seller.get(`/api/me/properties/${id}`)).views_count).toBe(limit + 1);
  }));

describe("the outbox", () => {
  test("keeps mail while SES is down, and two jobs at once send it once", async () => {
    const { enquire, stored, mailed } = await forSale();
    await stack.faults({ sesDown: true });
    expect((await enquire()).status).toBe(201);
    await stack.runJob("mail");
    expect(await stored()).toHaveLength(1);
    expect(await mailed()).toEqual([]);

    await stack.faults();
    await Promise.all([stack.runJob("mail"), stack.runJob("mail")]);
    expect(await mailed()).toHaveLength(1);
  });

  test.each([
    { partition: "MAIL#", nth: 1 },
    { partition: "MAIL#", nth: 1, applied: true },
    { partition: "MAIL#", nth: 2 },
    { partition: "INBOX#", nth: 2 },
  ])("sends once when a write fails: %j", async (failWrite) => {
    const { enquire, mailed } = await forSale();
    await stack.faults({ failWrite });
    expect((await enquire()).status).toBe(201);
    expect(ok(await stack.visitor().get("/_local/faults"))).toEqual({});
    await stack.runJob("mail");
    expect(await mailed()).toHaveLength(1);
  });
});
