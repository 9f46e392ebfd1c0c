import { expect, test } from "vitest";
import { enquiryFields, ok, stack } from "#test/support/api.ts";

test("an enquiry reaches the dashboard and the seller's inbox, with the buyer in Reply-To", async () => {
  const seller = await stack.member();
  const { id } = await seller.createListing();
  const answer = await stack.visitor().post(`/api/properties/${id}/enquiries`, enquiryFields());

  expect(answer.status).toBe(201);
  expect(ok(await seller.get("/api/me/enquiries")).items).toMatchObject([
    { ...enquiryFields(), property: { id, title: "Sunny villa", user_id: seller.id } },
  ]);
  expect(await stack.mail(seller.email)).toMatchObject([
    { reply_to: "buyer@example.test", text: expect.stringContaining(enquiryFields().message) },
  ]);
});
