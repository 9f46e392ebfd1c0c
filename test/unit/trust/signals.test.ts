import { readdirSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { FINGERPRINT_SIDE, isSamePicture, perceptualHashes } from "#domain/photos/fingerprint.ts";
import { medianFarAbove } from "#domain/trust/low-price.ts";
import { moneyUpFront } from "#domain/trust/money-up-front.ts";
import { fingerprintPixels } from "#lambdas/uploads/fingerprint-pixels.ts";
import { fromRoot } from "#lib/paths.ts";

test.each([
  "To secure it, pay a $5,000 deposit by bank transfer.",
  "Send a holding deposit today and it's yours",
  "A deposit is required before viewing.",
  "Viewing fee of $200, fully refundable",
  "Payment by Western Union or Bitcoin only, through my lawyer.",
  "Wire the money and I will courier the keys.",
  "Transfer $2000 to my ANZ account to take it off the market",
  "DEPOSIT TO 12-3456-0123456-00",
  "First to pay upfront gets it!",
  "Keys will be posted once the bond is paid.",
  "No lawyers needed, just pay me directly.",
  "Put down $5000 now and I'll take it off the market.",
  "I can't show you through until the funds have cleared.",
  "Pay a bond of $1,500 first, then you can view.",
  "Viewing only after deposit.",
  "Buy Prezzy cards to the value of $500 and send me the codes.",
])("%j asks for money up front", (sentence) => {
  expect(moneyUpFront([null, `Sunny and warm. ${sentence}`])).toBe(sentence);
});

test.each([
  "Deposit of 10% on settlement.",
  "The owner has moved overseas, and must sell.",
  "The owner has moved overseas. Deposit of 10% on settlement.",
  "Secure yours off the plans with a 10% deposit.",
  "The deposit is paid by bank transfer to our solicitor's trust account.",
  "Never pay a deposit before viewing.",
  "No deposit needed before viewing.",
  "Offers over $850,000, so call for a viewing.",
  "Send me a text to arrange a viewing.",
  "Great value for money, call for a private viewing!",
  "Body corporate fees are paid in advance.",
  "The tenants pay rent by direct debit.",
  "Rewired in 2019, with money spent where it counts. Near the bank and the transfer station.",
  "Pay attention, first home buyers: a 5% deposit could be enough.",
  "You pay for the view, and what a view it is.",
  "Buy sight unseen, with a 10% deposit on going unconditional.",
  "Send your offer directly to the owner.",
  "Vendor will give the buyer a $2,000 gift card for furniture.",
  "The price is upfront, so you know what you will pay.",
  "Weekly village fee of $165 is paid by direct debit.",
  "The vendor has paid for a builder's report so you can read it before viewing.",
  "Bidders must be able to pay the deposit on the day by internet banking.",
])("%j does not", (text) => {
  expect(moneyUpFront([text])).toBeUndefined();
});

test("a price is judged only among enough neighbours, whose copies count once", () => {
  const neighbours = [800_000, 900_000, 950_000, 1_000_000, 1_200_000];
  expect(medianFarAbove(240_000, neighbours)).toBe(950_000);
  expect(medianFarAbove(500_000, neighbours)).toBeNull();
  expect(medianFarAbove(240_000, neighbours.slice(1))).toBeNull();
  expect(medianFarAbove(240_000, [...neighbours, ...Array(99).fill(240_000)])).toBe(950_000);
});

test("each demo picture matches its resized and recompressed copies, and no other", async () => {
  const folder = fromRoot("web/public/media/demo");
  const originals = [];
  for (const name of readdirSync(folder)) {
    const photo = await sharp(`${folder}/${name}`).resize(900).flatten().jpeg().toBuffer();
    const original = await fingerprintPixels(photo);
    for (const [width, quality] of [
      [630, 70],
      [301, 40],
    ]) {
      const copy = await fingerprintPixels(
        await sharp(photo).resize(width).jpeg({ quality }).toBuffer(),
      );
      expect(perceptualHashes(copy), name).toContain(perceptualHashes(original)[0]);
      expect(isSamePicture(copy, original), name).toBe(true);
    }
    expect(originals.filter((other) => isSamePicture(other, original))).toEqual([]);
    originals.push(original);
  }
});

test("a blank picture has no hash", () => {
  expect(perceptualHashes(new Uint8Array(FINGERPRINT_SIDE ** 2).fill(200))).toEqual([]);
});
