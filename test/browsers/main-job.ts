import assert from "node:assert/strict";
import { ok } from "#test/support/http.ts";
import { assertKeptWell } from "./camera-roll.ts";
import { eventually } from "./waiting.ts";

const EMAIL = "seller@example.test";
const TITLE = "Sunny villa in Ōtaki";
const MESSAGE = "Is the garden fenced?";
const REPLY = `This reply comes one word at a time. ${"And then more. ".repeat(10)}That is all.`;

const RESULTS = "[aria-label=Results]";
const LISTING_MAP = "[aria-label^='Map of the property']";

/** The steps of the main job, in order, each under the name by which a failure is reported. */
export function mainJob({ stack, seller, buyer, photos }) {
  const asSeller = async (path) => ok(await (await stack.member({ email: EMAIL })).get(path));
  const storedListing = async () => (await asSeller("/api/me/properties")).items[0];

  return {
    async "the seller signs up with a portrait and the e-mailed code"() {
      await seller.open("/dashboard/property/new");
      await seller.tap("Sign Up");
      await seller.type({ "Full Name": "Aroha Ngāta", Email: EMAIL, Password: "a long password" });
      await seller.chooseFiles([photos[0].path]);
      await seller.checkScreen("sign-up");
      await seller.tap("Create Account");
      await seller.sees("Check your email");
      await seller.type({ "Confirmation code": `${await stack.code(EMAIL)}\n` });
      await seller.sees("Your account has been created");
      await eventually(async () =>
        assert((await asSeller("/api/me")).avatar_url, "The portrait was lost"),
      );
    },

    async "the seller fills in the form, and a reload loses nothing"() {
      await seller.type({
        Title: TITLE,
        "Street address": "12 Rata St",
        Suburb: "Ōtaki",
        City: "Ōtaki",
        Price: "850k",
      });
      await seller.checkScreen("form");
      await seller.tap("Add open home");
      await seller.open("/dashboard/property/new");
      await seller.sees("Saturday", "[aria-label='Open home 1']");
      await seller.scrollTo("[aria-label='Open home 1']");
      await seller.checkScreen("form-open-home");
    },

    async "the seller adds photos from a camera, and lists the home"() {
      await seller.chooseFiles(photos.map(({ path }) => path));
      await seller.sees(`${photos.length} image(s) uploaded successfully`);
      await seller.scrollTo("ol[aria-label=Photos]");
      await seller.checkScreen("form-photos");
      await seller.tap("Create Property");
      await seller.sees("Your listing is live");
      await seller.checkScreen("dashboard");
    },

    async "the photos are kept upright and at the right size"() {
      const { images } = await storedListing();
      assert.equal(images.length, photos.length);
      for (const [at, photo] of photos.entries())
        await assertKeptWell(photo, (await stack.visitor().get(images[at])).bytes);
    },

    async "the seller goes to pay, comes back, and then pays"() {
      await seller.tap("See upgrades");
      await seller.tap("Platinum");
      await seller.sees("To pay: $10.00 NZD");
      await seller.checkScreen("upgrade");
      await seller.tap("Continue to payment");
      await seller.sees("This is a simulation");
      await seller.back();
      await seller.tap("Continue to payment");
      await seller.sees("This is a simulation");
      await seller.tap("Pay");
      await seller.sees("Your listing is now Platinum");
      await seller.checkScreen("paid");
      assert.equal((await storedListing()).tier, "platinum");
    },

    async "a buyer finds the home by a sentence, in the list and on the map"() {
      await eventually(async () =>
        assert.equal(ok(await stack.visitor().get("/api/properties?q=Otaki")).total, 1),
      );
      await buyer.open("/");
      await buyer.sees(TITLE);
      await buyer.checkScreen("home");
      await buyer.type({ "Search homes": "Otaki under $900k\n" });
      await buyer.sees("Up to $900,000", "[aria-label='Active filters']");
      await buyer.sees(TITLE, RESULTS);
      await buyer.checkScreen("results");
      await buyer.tap("Show map");
      await buyer.sees("$850", "[aria-label='Map of results']");
      await buyer.checkScreen("results-map");
      await buyer.tap("Hide map");
    },

    async "the buyer opens it, with its open home, gallery and map"() {
      await buyer.tap(TITLE);
      await buyer.sees(TITLE, "h1");
      await buyer.sees("1:00 pm");
      await buyer.checkScreen("listing");
      await buyer.tap("Full screen");
      await buyer.tap("Next photo");
      await buyer.sees(`2 of ${photos.length}`, "dialog");
      await buyer.checkScreen("gallery");
      await buyer.back();
      await eventually(async () =>
        assert(await buyer.run(() => !document.querySelector("dialog")), "Back left it open"),
      );
      await buyer.sees(`2 of ${photos.length}`, "[aria-label=Photos]");
      await buyer.scrollTo("section:has(.isolate)");
      await buyer.scrollTo(`${LISTING_MAP} .map-pin-home`);
      await buyer.checkScreen("listing-map");
    },

    async "the assistant's answer is shown as it streams"() {
      await stack.faults({ bedrock: { script: [{ text: REPLY }], wordMs: 200 } });
      await buyer.tap("AI Property Assistant");
      await buyer.type({ "Your question": "Is it sunny?\n" });
      await buyer.sees("This reply", "[role=log][aria-busy=true]");
      await buyer.sees(REPLY, "[role=log][aria-busy=false]");
      await stack.faults();
      await buyer.checkScreen("assistant");
      await buyer.tap("Close");
    },

    async "the buyer enquires"() {
      await buyer.tap("Enquire");
      await buyer.type({ Name: "Hemi Walker", Email: "hemi@example.test", Message: ` ${MESSAGE}` });
      await buyer.checkScreen("enquiry");
      await buyer.tap("Send Enquiry");
      await buyer.sees("Enquiry sent!");
      await buyer.checkScreen("enquiry-sent");
    },

    async "the buyer goes back to the results, and opens the home again by its link"() {
      await buyer.tap("Back to results");
      await buyer.sees(TITLE, RESULTS);
      await buyer.tap("More Options");
      await buyer.sees("Show 1 home", "[role=dialog]");
      await buyer.checkScreen("filters");
      await buyer.open(`/property/${(await storedListing()).id}`);
      await buyer.sees(TITLE, "h1");
      await buyer.checkScreen("listing-by-link");
    },

    async "the seller sees the enquiry, on the dashboard and in the mail"() {
      await seller.open("/dashboard/enquiries");
      await seller.sees(MESSAGE, "[aria-label='Enquiry from Hemi Walker']");
      await seller.checkScreen("enquiries");
      const mail = await stack.mail(EMAIL);
      assert(
        mail.some(({ text }) => text.includes(MESSAGE)),
        "No e-mail holds the enquiry",
      );
    },
  };
}
