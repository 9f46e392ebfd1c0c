import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { seller } from "#test/support/billing.ts";
import { ok } from "#test/support/http.ts";
import { pdf, sendDocument, throughLink, timeAhead } from "#test/support/sale.ts";
import { enquiryFields, listingFields } from "#test/support/samples.ts";
import { uploadPhoto } from "#test/support/uploads.ts";

// The committed backups hold these values. Add to them freely, but change none.

export const SELLER = "seller@example.test";
export const BUYER = "buyer@example.test";
export const ADMIN = "admin@example.test";
export const DISABLED = "disabled@example.test";
export const UNCONFIRMED = "unconfirmed@example.test";
export const OLD_PASSWORD = "a-password-from-before";
export const MESSAGE = 'Kia ora, is the "whare" near Ōwairaka?\nNgā mihi';

export const IMPORT_FILE =
  "Reference,Title,Address,Suburb,City\nR1,Imported unit,3 Sample Lane,Karori,Wellington\n";
const SCHOOLS_FILE =
  "School_Id,Org_Name,Org_Type,Latitude,Longitude,Status\n1,Sample School,Full Primary,-36.851,174.741,Open\n";

export function createDraft(member) {
  const draft = listingFields({ title: "Draft bach", status: "draft" });
  return member.post("/api/me/properties", draft, { "idempotency-key": "draft" });
}

export const SALE = { note: "Keen, but has yet to sell", reply: "Āe, it is.", lim: pdf("A LIM") };

/** The enquiry becomes a sale in progress. Release 0.1.0's samples stop before this. */
async function fillSale(stack, { seller, buyer }, listing, enquiry) {
  const [own, path] = [`/api/me/properties/${listing.id}`, `/api/me/enquiries/${enquiry.id}`];
  const [{ token }] = ok(await buyer.get("/api/me/conversations")).items;
  const link = throughLink(stack, token);
  const lim = ok(await (await sendDocument(seller, listing, SALE.lim)).add());
  ok(await link.download(lim));
  ok(await seller.post(`${path}/messages`, { message: SALE.reply }));
  ok(await seller.post(`${path}/viewings`, { start_time: timeAhead(3) }));
  const offer = { amount: 840_000, settles_on: "2099-01-01" };
  ok(await seller.put(`${path}/conversation`, { note: SALE.note, offer }));
  ok(await seller.put(`${own}/disclosures`, { leaks: { answer: "unknown" } }));
  ok(await seller.put(`${own}/checklist`, { step: "lawyer", is_done: true }));
  ok(await buyer.put(`/api/me/favourites/${listing.id}/note`, { note: "Sunny" }));
}

/** Gives an empty stack some of every kind of data, all invented. Answers the members. */
export async function fillSampleSite(stack) {
  const signUp = (email, more) => stack.member({ email, password: OLD_PASSWORD, ...more });
  const members = {
    seller: await signUp(SELLER, { full_name: "Sample Seller" }),
    buyer: await signUp(BUYER),
    admin: await signUp(ADMIN, { admin: true }),
    disabled: await signUp(DISABLED, { full_name: "Never Signed In" }),
  };
  const { buyer, admin } = members;
  ok(await stack.cognito("AdminDisableUser", { Username: DISABLED }));
  ok(await stack.cognito("SignUp", { Username: UNCONFIRMED, Password: OLD_PASSWORD }));

  const images = [await uploadPhoto(members.seller)];
  const villa = { title: "Kōwhai villa", price: 850_000, lat: -36.85, lng: 174.74, images };
  const { listing, buy } = await seller(stack, villa, members.seller);
  await buy("gold");
  ok(await createDraft(members.seller));
  ok(await members.seller.post("/api/me/imports", IMPORT_FILE));
  const removed = await members.seller.createListing({ title: "Taken down" });
  ok(await admin.put(`/api/admin/properties/${removed.id}/take-down`, { reason: "A sample" }));

  const path = `/api/properties/${listing.id}`;
  ok(await buyer.put(`/api/me/favourites/${listing.id}`));
  ok(await buyer.post("/api/me/searches", { name: "Villas", filters: { q: "villa" } }));
  ok(await stack.visitor().post(`${path}/views`));
  ok(await stack.visitor().post(`${path}/reports`, { reason: "duplicate" }));
  // Its mail is left waiting in the outbox.
  await stack.faults({ sesDown: true });
  const enquiry = ok(
    await stack.visitor().post(`${path}/enquiries`, enquiryFields({ message: MESSAGE })),
  );
  await fillSale(stack, members, listing, enquiry);
  await stack.faults();

  const schools = join(stack.settings.DATA_DIR, "schools.csv");
  writeFileSync(schools, SCHOOLS_FILE);
  const { code, stderr } = await stack.command(["schools", "import", schools]);
  if (code !== 0) throw new Error(stderr);
  return members;
}
