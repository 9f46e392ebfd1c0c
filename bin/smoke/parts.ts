import { createHash } from "node:crypto";
import { EventSourceParserStream } from "eventsource-parser/stream";
import sharp from "sharp";
import { type Finding, fail, pass, warn } from "#bin/findings.ts";
import { type ChatEvent, OUT_OF_ROOM, STREAM_END } from "#domain/assistant/chat.ts";
import type { CleanUp } from "./clean-up.ts";
import { Refused, request, type SiteClient } from "./site-client.ts";

const PHOTO = "The photo";
const DRAFT = "The draft";
const SWITCHED_OFF = warn("An operator has switched it off", "See Switches in docs/runbook.md.");

/** A browser asks this before it sends the file, and gives up if the bucket does not know the site. */
async function askBucketAsBrowser(url: string, origin: string): Promise<void> {
  const headers = {
    origin,
    "access-control-request-method": "PUT",
    "access-control-request-headers": "content-type",
  };
  await request("S3, asked whether this site may upload,", url, { method: "OPTIONS", headers });
}

export async function uploadPhoto(site: SiteClient, cleanUp: CleanUp): Promise<Finding> {
  // A blank picture has no fingerprint, so screening never compares a seller's photo with it.
  const blank = { width: 640, height: 480, channels: 3, background: "grey" } as const;
  const bytes = new Uint8Array(await sharp({ create: blank }).jpeg().toBuffer());
  const { id, upload_url, headers } = await site.call("POST /api/me/uploads", {
    body: { kind: "property", content_type: "image/jpeg", size: bytes.length },
  });
  cleanUp.owe(PHOTO, () => site.call("DELETE /api/me/uploads/{id}", { id }));
  await askBucketAsBrowser(upload_url, site.origin);
  await request("S3, sent the file,", upload_url, { method: "PUT", headers, body: bytes });
  const { url } = await site.call("POST /api/me/uploads/{id}/complete", { id });
  const served = await request(`GET ${url}`, site.origin + url);
  const { type } = await served.blob();
  if (type !== "image/jpeg") return fail(`GET ${url} answered ${type}, not image/jpeg`);
  await cleanUp.settle(PHOTO);
  return pass("Sent to S3, processed, served and deleted");
}

export async function saveDraft(site: SiteClient, cleanUp: CleanUp): Promise<Finding> {
  const address = { address_line1: "Address withheld", suburb: "Kelburn", city: "Wellington" };
  // With one key, a repeat finds a draft whose answer was lost, or that an earlier run left.
  const save = () =>
    site.call("POST /api/me/properties", {
      body: { title: "Smoke test", status: "draft", ...address },
      headers: { "idempotency-key": "smoke-test" },
    });
  const remove = ({ id }: { id: string }) => site.call("DELETE /api/me/properties/{id}", { id });
  const draft = await save().catch((error: unknown) => {
    const wasTurnedAway = error instanceof Refused && error.status < 500;
    if (!wasTurnedAway) cleanUp.owe(DRAFT, async () => remove(await save()));
    throw error;
  });
  cleanUp.owe(DRAFT, () => remove(draft));
  await site.call("GET /api/me/properties/{id}", { id: draft.id });
  await cleanUp.settle(DRAFT);
  return pass("Saved, read back and deleted");
}

/** The site puts words of its own in place of an answer whose tokens all went on thinking. */
function judgeAnswer(text: string): Finding {
  return text === OUT_OF_ROOM
    ? fail(
        "The model used all its tokens, and wrote nothing",
        "Check Bedrock's other models, for a model.id that thinks less.",
      )
    : pass(`Answered in ${text.length} characters`);
}

async function readAnswer({ body }: Response): Promise<Finding> {
  const events = body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  let text = "";
  for await (const { data } of events ?? []) {
    if (data === STREAM_END) return judgeAnswer(text);
    const { choices, error }: ChatEvent = JSON.parse(data);
    if (error) throw new Error(`The answer broke off with ${error.status}: ${error.detail}`);
    text += choices?.[0].delta.content ?? "";
  }
  throw new Error("The answer was cut off");
}

export async function askAssistant(origin: string): Promise<Finding> {
  const content = "Is there a house for sale in Wellington?";
  const body = JSON.stringify({ messages: [{ role: "user", content }] });
  // CloudFront signs the request to the function, and needs the body's hash for that.
  const hash = createHash("sha256").update(body).digest("hex");
  const headers = { "content-type": "application/json", "x-amz-content-sha256": hash };
  try {
    const init = { method: "POST", headers, body };
    return await readAnswer(await request("POST /api/chat", `${origin}/api/chat`, init));
  } catch (error) {
    if (error instanceof Refused && error.problem?.is_switched_off) return SWITCHED_OFF;
    throw error;
  }
}

export async function startCheckout(site: SiteClient): Promise<Finding> {
  const { outcome } = await site.call("POST /api/me/checkout-trials");
  return {
    opened: pass("Opened at Stripe, and expired"),
    switched_off: SWITCHED_OFF,
    no_keys: warn("Stripe's keys are not set", "See Set up Stripe in docs/payments.md."),
  }[outcome];
}
