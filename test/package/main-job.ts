import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { ok } from "#test/support/http.ts";
import { enquiryFields, listingFields, uniqueWord } from "#test/support/samples.ts";
import { uploadPhoto } from "#test/support/uploads.ts";

const USERNAME = "seller@example.test";
const PASSWORD = "a long password";

async function signUp(stack) {
  ok(await stack.cognito("SignUp", { Username: USERNAME, Password: PASSWORD }));
  const ConfirmationCode = await stack.code(USERNAME);
  ok(await stack.cognito("ConfirmSignUp", { Username: USERNAME, ConfirmationCode }));
  const signIn = { AuthFlow: "USER_PASSWORD_AUTH", AuthParameters: { USERNAME, PASSWORD } };
  const { IdToken } = ok(await stack.cognito("InitiateAuth", signIn)).AuthenticationResult;
  return stack.visitor({ authorization: `Bearer ${IdToken}` });
}

async function search(buyer, word) {
  for (let tries = 0; tries < 60; tries++) {
    const [card] = ok(await buyer.get(`/api/properties?q=${word}`)).items;
    if (card) return card;
    await sleep(500);
  }
  throw new Error("Search did not find the listing");
}

/** A seller signs up and lists a home with a photo. A buyer finds it and asks, and the seller hears. */
export async function runMainJob(stack) {
  const seller = await signUp(stack);
  const title = uniqueWord();
  const images = [await uploadPhoto(seller)];
  const { id } = ok(await seller.post("/api/me/properties", listingFields({ title, images })));

  const buyer = stack.visitor();
  assert.equal((await search(buyer, title)).id, id);
  assert.match(ok(await buyer.get(`/property/${id}`)), new RegExp(title));
  assert.equal((await buyer.get(images[0])).headers.get("content-type"), "image/jpeg");
  const enquiry = ok(await buyer.post(`/api/properties/${id}/enquiries`, enquiryFields()));

  assert.equal(ok(await seller.get("/api/me/enquiries")).items[0]?.id, enquiry.id);
  assert.equal((await stack.mail(USERNAME))[0].subject, `New enquiry: ${title}`);
}
