import { feedOf, newAgency, record } from "#test/support/agencies.ts";
import { plainPhoto } from "#test/support/photos.ts";
import { homeForSale } from "#test/support/sale.ts";
import { sendBytes } from "#test/support/uploads.ts";

/** What each function is most likely to be asked first. `prepare` runs before each cold start. */
export async function firstRequests(stack) {
  const { seller, listing, newBuyer } = await homeForSale(stack);
  const [buyer, admin, photo] = [await newBuyer(), await stack.admin(), await plainPhoto()];
  const { key, send } = await (await newAgency(stack)).newKey();
  const run = await send(feedOf(record("A1")));
  const asks = (name, does, request, more) => ({
    name,
    does,
    prepare: () => ({ request, ...more }),
  });
  const question = { messages: [{ role: "user", content: "Houses in Ponsonby" }] };
  return [
    asks("visitor", "A listing", `GET /api/properties/${listing.id}`),
    asks("visitor", "A search", "GET /api/properties?q=Ponsonby"),
    asks("chat", "A question", "POST /api/chat", { body: JSON.stringify(question) }),
    asks("member", "The summary", "GET /api/me/summary", { caller: seller }),
    asks("admin", "The queue", "GET /api/admin/queue", { caller: admin }),
    {
      name: "images",
      does: "A photo",
      async prepare() {
        const { id } = await sendBytes(seller, photo);
        return { request: `POST /api/me/uploads/${id}/complete`, caller: seller };
      },
    },
    asks("billing", "The orders", "GET /api/me/orders", { caller: seller }),
    asks("links", "A dead link", `GET /api/still-for-sale/${"a".repeat(43)}`, { status: 404 }),
    asks("conversations", "A buyer's link", `GET ${buyer.path}`),
    asks("feed", "A run's status", `GET /api/feed/runs/${run.id}`, {
      headers: { authorization: `Bearer ${key}` },
    }),
    { name: "jobs", does: "The `mail` job", prepare: () => ({ event: { job: "mail" } }) },
    { name: "monitor", does: "The probe", prepare: () => ({ event: {} }) },
  ];
}
