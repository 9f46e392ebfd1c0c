import { SESv2Client, SendEmailCommand } from "@aws-sdk/client-sesv2";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { awsPatience } from "#lambdas/platform/runtime/timeouts.ts";
import type { Message } from "./store.ts";

const ses = new SESv2Client(awsPatience("ses"));

export async function sendThroughSes(sender: string, message: Message): Promise<void> {
  const utf8 = (Data: string) => ({ Data, Charset: "UTF-8" });
  await ses.send(
    new SendEmailCommand({
      FromEmailAddress: sender,
      Destination: { ToAddresses: [message.to] },
      ReplyToAddresses: message.reply_to ? [message.reply_to] : undefined,
      ConfigurationSetName: environment.MAIL_CONFIGURATION_SET,
      Content: {
        Simple: {
          Subject: utf8(message.subject.replace(/\s+/g, " ")),
          Body: { Text: utf8(message.text), Html: utf8(message.html) },
          Headers:
            message.headers &&
            Object.entries(message.headers).map(([Name, Value]) => ({ Name, Value })),
          Attachments: message.attachments?.map(({ name, content_type, text }) => ({
            FileName: name,
            ContentType: content_type,
            RawContent: Buffer.from(text),
            // The default is seven bits, which cannot hold a macron.
            ContentTransferEncoding: "BASE64",
          })),
        },
      },
    }),
  );
}
