import { describe, expect, test } from "vitest";
import { updateListing } from "#lambdas/listings/store.ts";
import { ok, stack } from "#test/support/api.ts";
import { seller } from "#test/support/billing.ts";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

test("webhooks repeated, racing the return and the job, give one upgrade and one receipt", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("platinum");
  const [{ id }] = (await sale.pay()).events;

  const [first, second, back] = await Promise.all([
    sale.stripe({ send: [id, id] }),
    sale.stripe({ send: [id] }),
    sale.comeBack(),
    stack.runJob("cleanup"),
  ]);
  expect([...first.statuses, ...second.statuses]).toEqual([200, 200, 200]);
  expect(ok(back)).toMatchObject({ order: { status: "paid" }, listing: { tier: "platinum" } });

  await sale.stripe({ send: [id] });
  expect((await owner.current()).featured_until).toBe(back.body.listing.featured_until);
  expect(await owner.receipts()).toHaveLength(1);
  await expect.poll(owner.orders).toMatchObject([{ id: sale.id, amount_cents: 1000 }]);
  expect(await sale.charged()).toBe(1000);
});

test.each([
  ["the webhook", (sale) => sale.release()],
  ["the return", (sale) => sale.comeBack()],
  ["the scheduled check", () => stack.runJob("cleanup")],
])("%s alone fulfils an order, and a late webhook adds nothing", async (_, deliver) => {
  const owner = await seller(stack);
  const sale = await owner.checkout("gold");
  await sale.pay();
  expect(await owner.tier()).toBe("free");
  await deliver(sale);
  const upgraded = await owner.current();
  expect(upgraded.tier).toBe("gold");
  await sale.release();
  expect(await owner.current()).toEqual(upgraded);
  expect(await owner.receipts()).toHaveLength(1);
});

test("events in reverse order end where Stripe stands", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("gold");
  await sale.pay({ dispute: "needs_response" });
  const { events } = await sale.stripe({ dispute: "won" });
  await sale.stripe({ send: events.map(({ id }) => id).reverse() });
  expect(await owner.tier()).toBe("gold");
  expect(await owner.receipts()).toHaveLength(1);
});

test("a payment's event that arrives after its refund buys nothing", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("gold");
  const [completed, refunded] = (await sale.pay({ refund: "all" })).events;
  await sale.stripe({ send: [refunded.id, completed.id] });
  expect(await owner.tier()).toBe("free");
  expect(await sale.order()).toMatchObject({ status: "refunded", receipt_number: null });
});

describe("two checkouts priced from Free", () => {
  test("for the same upgrade, settled at once, leave one charge", async () => {
    const owner = await seller(stack);
    const sales = [await owner.checkout("gold"), await owner.checkout("gold")];
    for (const sale of sales) await sale.pay();
    await Promise.all(sales.flatMap((sale) => [sale.release(), sale.comeBack().then(ok)]));

    expect(await owner.tier()).toBe("gold");
    expect((await Promise.all(sales.map((sale) => sale.charged()))).sort()).toEqual([0, 500]);
    const orders = await Promise.all(sales.map((sale) => sale.order()));
    expect(orders.map(({ status }) => status).sort()).toEqual(["paid", "refunded"]);
    expect(await owner.receipts()).toHaveLength(1);
    expect(await owner.mail(/refund of \$5\.00/)).toHaveLength(1);
  });

  test.each([
    ["gold", "platinum", [500, 500]],
    ["platinum", "gold", [1000, 0]],
    ["basic", "gold", [100, 400]],
  ])("%s and then %s cost the higher one's price", async (first, second, charges) => {
    const owner = await seller(stack);
    const sales = [await owner.checkout(first), await owner.checkout(second)];
    for (const sale of sales) await sale.pay({ hold: false });
    expect(await Promise.all(sales.map((sale) => sale.charged()))).toEqual(charges);
    expect(await owner.tier()).toBe(sum(charges) === 1000 ? "platinum" : "gold");
  });
});

test("a payment for a listing deleted meanwhile is refunded", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("gold");
  ok(await owner.member.delete(owner.path));
  await sale.pay({ hold: false });
  expect(await sale.charged()).toBe(0);
  expect(await sale.order()).toMatchObject({ status: "refunded", refund_reason: "listing_gone" });
  expect((await owner.member.get(owner.path)).status).toBe(404);
  expect(await owner.receipts()).toEqual([]);
});

test("a payment for a listing taken down meanwhile is refunded", async () => {
  const [owner, admin] = await Promise.all([seller(stack), stack.admin()]);
  const sale = await owner.checkout("gold");
  ok(await admin.put(`/api/admin/properties/${owner.listing.id}/take-down`, { reason: "A scam" }));
  await sale.pay({ hold: false });
  expect([await owner.tier(), await sale.charged()]).toEqual(["free", 0]);
});

test.each(["sold", "under_contract", "withdrawn"])(
  "a payment for a listing marked %s meanwhile is refunded",
  async (status) => {
    const owner = await seller(stack);
    const sale = await owner.checkout("gold");
    ok(await owner.member.put(owner.path, { version: owner.listing.version, status }));
    await sale.pay({ hold: false });
    expect([await owner.tier(), await sale.charged()]).toEqual(["free", 0]);
    expect(await owner.receipts()).toEqual([]);
    expect((await owner.mail(/refund/))[0].text).toContain("no longer for sale");
  },
);

test("a payment for a listing that has passed to another member is refunded", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("gold");
  const other = await stack.member();
  await updateListing(owner.listing.id, (listing) => ({ ...listing, user_id: other.id }));
  await sale.pay({ hold: false });
  expect(await sale.charged()).toBe(0);
  expect(ok(await other.get(owner.path)).tier).toBe("free");
});

test("a listing deleted after its upgrade is not refunded, and its receipt stays", async () => {
  const owner = await seller(stack);
  const sale = await owner.buy("gold");
  ok(await owner.member.delete(owner.path));
  await sale.stripe({ dispute: "won" });
  expect(await sale.charged()).toBe(500);
  expect(await sale.order()).toMatchObject({ status: "paid", property_title: owner.listing.title });
});

describe.each([
  ["is refused", false],
  ["takes effect but loses its answer", true],
])("when any one write %s, a retry ends with the paid tier", (_, applied) => {
  /** Fails the first write, then the second, and so on until none is left. Answers how many. */
  async function failEachWrite(prepare, verify) {
    for (let nth = 1; ; nth++) {
      const owner = await seller(stack);
      const sale = await prepare(owner);
      const send = (await sale.pay()).events.map(({ id }) => id);
      await stack.faults({ failWrite: { nth, applied } });
      await sale.stripe({ send });
      const wasReached = !ok(await stack.visitor().get("/_local/faults")).failWrite;
      await stack.faults();
      if (!wasReached) return nth - 1;

      if (nth % 2) expect((await sale.stripe({ send })).statuses).toEqual([200]);
      else await stack.runJob("cleanup");
      await verify(owner, sale, `write ${nth}`);
    }
  }

  test("and one receipt", async () => {
    const writes = await failEachWrite(
      (owner) => owner.checkout("platinum"),
      async (owner, sale, label) => {
        expect(await owner.tier(), label).toBe("platinum");
        expect(await sale.charged(), label).toBe(1000);
        expect((await sale.order()).status, label).toBe("paid");
        await stack.runJob("mail");
        expect(await owner.receipts(), label).toHaveLength(1);
      },
    );
    expect(writes).toBe(8);
  });

  test("and one refund of the surplus", async () => {
    const writes = await failEachWrite(
      async (owner) => {
        const sale = await owner.checkout("platinum");
        await owner.buy("gold");
        return sale;
      },
      async (owner, sale, label) => {
        expect(await owner.tier(), label).toBe("platinum");
        expect((await sale.stripe()).refunds, label).toMatchObject([{ amount: 500 }]);
        expect(await sale.order(), label).toMatchObject({ status: "paid", refunded_cents: 500 });
      },
    );
    expect(writes).toBe(13);
  });
});

test("edits that race the upgrade neither undo it nor go stale", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("platinum");
  await sale.pay();
  let isSettled = false;
  const settling = sale.release().then(() => {
    isSettled = true;
  });
  // The form was opened on the free listing, and sends its tier back each time.
  let { version } = owner.listing;
  for (let isLast = false; !isLast; version++) {
    isLast = isSettled;
    ok(await owner.member.put(owner.path, { ...owner.listing, version, title: `Edit ${version}` }));
  }
  await settling;
  expect(await owner.current()).toMatchObject({ tier: "platinum", title: `Edit ${version - 1}` });
});

test("a writer that replaces the whole listing, as the demo loader does, keeps its paid tier", async () => {
  const owner = await seller(stack);
  await owner.buy("gold");
  const upgraded = await owner.current();
  await updateListing(owner.listing.id, () => ({ ...owner.listing, title: "Replaced" }));
  expect(await owner.current()).toEqual({ ...upgraded, title: "Replaced" });
  expect(await owner.offers()).toEqual([{ tier: "platinum", amount_cents: 500 }]);
});

test("while Stripe is down the webhook asks to be sent again", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("basic");
  const send = (await sale.pay()).events.map(({ id }) => id);
  await stack.faults({ stripeDown: true });
  expect((await sale.stripe({ send })).statuses).toEqual([502]);
  await stack.faults();
  await sale.release();
  expect(await owner.tier()).toBe("basic");
});
