import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import { fromWallTime } from "#domain/time/wall-time.ts";
import { samplePdf } from "#lambdas/demo/sample-pdf.ts";
import { ok, request } from "./http.ts";
import { enquiryFields, uniqueWord } from "./samples.ts";

export const pdf = (text = "A sample") => samplePdf([text]);

export const dayAhead = (days) => nzDay(isoAfter(days * DAY_MS));

/** A time on New Zealand's clocks, some days from now. */
export const timeAhead = (days, time = "13:00") => fromWallTime({ date: dayAhead(days), time });

export const newEmail = () => `${uniqueWord().toLowerCase()}@example.test`;

/** The token in the last e-mail to an address that has one. */
export async function mailedToken(stack, email) {
  const texts = (await stack.mail(email)).map(({ text }) => text);
  return texts.map((text) => /\/conversation\/(\w+)/.exec(text)?.[1]).find(Boolean);
}

/** Starts a document's upload and sends its bytes. `add` then puts it in the pack. */
export async function sendDocument(seller, { id }, bytes = pdf(), details = {}) {
  const path = `/api/me/properties/${id}`;
  const start = { size: bytes.length, replaces: details.replaces };
  const upload = ok(await seller.post(`${path}/document-uploads`, start));
  ok(await request("PUT", upload.upload_url, { body: bytes, headers: upload.headers }));
  const body = { upload_id: upload.id, kind: "lim", name: "LIM", ...details };
  return { ...upload, add: () => seller.post(`${path}/documents`, body) };
}

/** What a buyer does through their link. */
export function throughLink(stack, token) {
  const visitor = stack.visitor();
  const path = `/api/conversations/${token}`;
  return {
    token,
    path,
    read: async () => ok(await visitor.get(path)),
    edit: (body) => visitor.put(path, body),
    say: (message, headers) => visitor.post(`${path}/messages`, { message }, headers),
    book: (booking) => visitor.post(`${path}/viewings`, booking),
    cancel: ({ id }) => visitor.delete(`${path}/viewings/${id}`),
    download: ({ id }) => visitor.post(`${path}/downloads`, { document_id: id }),
    report: (body) => visitor.post(`${path}/reports`, body),
    erase: () => visitor.delete(path),
  };
}

/** A home for sale, with the steps that the tests of a sale share. */
export async function homeForSale(stack, fields = {}, member = undefined) {
  const seller = member ?? (await stack.member());
  const listing = await seller.createListing(fields);
  const own = `/api/me/properties/${listing.id}`;
  const enquire = async (changes, sender = stack.visitor()) =>
    ok(await sender.post(`/api/properties/${listing.id}/enquiries`, enquiryFields(changes)));

  /** Enquires from a new address. `asSeller` is the other side of the same conversation. */
  async function newBuyer({ confirms = true, email = newEmail(), ...changes } = {}) {
    const { id } = await enquire({ email, ...changes });
    const link = throughLink(stack, await mailedToken(stack, email));
    if (confirms) ok(await link.edit({ is_confirmed: true }));
    const path = `/api/me/enquiries/${id}`;
    const asSeller = {
      path,
      read: async () => ok(await seller.get(`${path}/conversation`)),
      edit: (body) => seller.put(`${path}/conversation`, body),
      say: (message, headers) => seller.post(`${path}/messages`, { message }, headers),
      book: (time) => seller.post(`${path}/viewings`, time),
      cancel: (viewing) => seller.delete(`${path}/viewings/${viewing.id}`),
    };
    return { ...link, id, email, asSeller, mail: () => stack.mail(email) };
  }

  return {
    seller,
    listing,
    own,
    enquire,
    newBuyer,
    desk: async () => ok(await seller.get(`${own}/desk`)),
    inbox: async () => ok(await seller.get("/api/me/enquiries")).items,
    mail: () => stack.mail(seller.email),
    edit: async (changes) =>
      ok(await seller.put(own, { version: ok(await seller.get(own)).version, ...changes })),
    async offerTimes(...starts) {
      const times = starts.map((start_time) => ({ start_time }));
      return ok(await seller.post(`${own}/viewing-times`, { times })).items;
    },
    addDocument: async (bytes, details) =>
      ok(await (await sendDocument(seller, listing, bytes, details)).add()),
  };
}

export const subjectsOf = (mail) => mail.map(({ subject }) => subject.split(":")[0]).reverse();
