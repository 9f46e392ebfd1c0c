import { DEMO_MEMBER } from "#local/demo.ts";
import * as sample from "#test/backups/sample-site.ts";
import { editListing } from "#test/support/alerts.ts";
import { ok } from "#test/support/http.ts";
import { enquiryFields } from "#test/support/samples.ts";

// The committed data folders hold these values. Add to them freely, but change none.
export const SETTINGS = { TABLE_NAME: "verandah", DEMO_DATA: "true" };
export const LATE_SELLER = "late-seller@example.test";
export const WATCHER = "watcher@example.test";

const OWN = ["", "/settings", "/properties", "/enquiries", "/orders", "/searches", "/hearts"];
const MODERATION = ["reports", "take-downs", "suspensions"];

const signIn = (stack, email) => stack.member({ email, password: sample.OLD_PASSWORD });

/** The sample site, with a draft that went on sale late and two e-mails that are still owed. */
export async function fillSampleData(stack) {
  const [seller, watcher] = [await signIn(stack, LATE_SELLER), await signIn(stack, WATCHER)];
  const draft = await seller.createListing({ title: "Drafted first", status: "draft" });
  ok(await watcher.post("/api/me/searches", { name: "Drafts", filters: { q: "drafted" } }));
  await seller.createListing({ title: "Drafted second" });
  await editListing(seller, draft, { status: "for_sale" });

  await stack.faults({ failWrite: { partition: "MAIL#alert" } });
  await stack.visitor().post("/_local/jobs/alerts");
  await stack.faults({ failWrite: { partition: "MAIL#enquiry" } });
  ok(await stack.visitor().post(`/api/properties/${draft.id}/enquiries`, enquiryFields()));
  await stack.faults();
  await sample.fillSampleSite(stack);
}

async function everyPage(caller, path) {
  const { next_cursor, ...answer } = ok(await caller.get(`${path}?limit=50`));
  for (let cursor = next_cursor; cursor; ) {
    const page = ok(await caller.get(`${path}?limit=50&cursor=${cursor}`));
    answer.items.push(...page.items);
    cursor = page.next_cursor;
  }
  return answer;
}

/** All that the sample's members can read, and the bytes of its photo. None of it changes with time. */
export async function readSampleData(stack) {
  const answers = {};
  for (const email of [sample.SELLER, sample.BUYER, LATE_SELLER, WATCHER, DEMO_MEMBER.email]) {
    const member = await (email === DEMO_MEMBER.email
      ? stack.member(DEMO_MEMBER)
      : signIn(stack, email));
    for (const path of OWN) answers[`${email}${path}`] = await everyPage(member, `/api/me${path}`);
  }
  const admin = await signIn(stack, sample.ADMIN);
  for (const list of MODERATION) answers[list] = await everyPage(admin, `/api/admin/${list}`);

  const villa = answers[`${sample.SELLER}/properties`].items.at(-1);
  answers.villa = ok(await stack.visitor().get(`/api/properties/${villa.id}`));
  answers.photo = (await stack.visitor().get(villa.images[0])).bytes.toString("base64");
  return answers;
}
