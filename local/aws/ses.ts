import { randomUUID } from "node:crypto";
import { z } from "zod";
import { type Endpoint, json, readJson } from "#local/http.ts";
import type { Inbox } from "#local/inbox.ts";
import type { Service, StackContext } from "#local/service.ts";
import { awsError } from "./protocol.ts";

const content = z.object({ Data: z.string() }).transform(({ Data }) => Data);
const oneLine = z.string().regex(/^[^\r\n]*$/, "A header cannot hold a line break");

const sendEmailSchema = z.object({
  FromEmailAddress: oneLine,
  Destination: z.object({ ToAddresses: z.array(oneLine).min(1) }),
  ReplyToAddresses: z.array(oneLine).default([]),
  Content: z.object({
    Simple: z.object({
      Subject: content.pipe(oneLine),
      Body: z.object({ Text: content.default(""), Html: content.default("") }),
      Headers: z.array(z.object({ Name: oneLine, Value: oneLine })).default([]),
      Attachments: z
        .array(z.object({ FileName: oneLine, ContentType: oneLine, RawContent: z.base64() }))
        .default([]),
    }),
  }),
});

/** SES v2's `SendEmail`, delivering to the local inbox. */
export function startSes({ origin, faults, calls }: StackContext, inbox: Inbox): Service {
  const sendEmail: Endpoint = async ({ request, response }) => {
    calls.record(request, { action: "ses:SendEmail" });
    const email = await readJson(request, sendEmailSchema);
    if (faults.hangs("ses", response)) return undefined;
    if (faults.active.sesDown) return awsError("ServiceUnavailable", "Injected fault.", 503);
    const { Subject, Body, Headers, Attachments } = email.Content.Simple;
    for (const to of email.Destination.ToAddresses) {
      inbox.deliver({
        from: email.FromEmailAddress,
        to,
        subject: Subject,
        text: Body.Text,
        html: Body.Html,
        reply_to: email.ReplyToAddresses[0] ?? null,
        headers: Object.fromEntries(Headers.map(({ Name, Value }) => [Name, Value])),
        attachments: Attachments.map(({ FileName, ContentType, RawContent }) => ({
          name: FileName,
          content_type: ContentType,
          text: Buffer.from(RawContent, "base64").toString(),
        })),
      });
    }
    return json({ MessageId: randomUUID() });
  };
  return {
    environment: { AWS_ENDPOINT_URL_SESV2: `${origin}/_local/aws/ses` },
    endpoints: { "POST /_local/aws/ses/v2/email/outbound-emails": sendEmail },
  };
}
