import { type Block, compose } from "#lambdas/mail/compose.ts";
import { sendMail } from "#lambdas/mail/outbox.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";

type Seller = { id: string; email: string };
type Property = { id: string; title: string };
type Decision = { reason: string; at: string };

const { PRODUCT_NAME, SUPPORT_EMAIL } = environment;

const HOW_TO_APPEAL: Block = {
  text: SUPPORT_EMAIL
    ? "To have this reviewed, reply to this email."
    : `To have this reviewed, contact the team that runs ${PRODUCT_NAME}.`,
};

/** One mail for each subject and cause, however often the request is repeated. */
async function tell(to: string, subject: string, cause: string[], blocks: Block[]): Promise<void> {
  const url = `${await siteUrl()}/dashboard/properties`;
  await sendMail(`moderation-${derivedId(subject, ...cause)}`, {
    to,
    subject,
    reply_to: SUPPORT_EMAIL,
    ...compose([{ heading: subject }, ...blocks, { button: "See your listings", url }]),
  });
}

export function tellOfTakeDown(
  { email }: Seller,
  { id, title }: Property,
  { reason, at }: Decision,
): Promise<void> {
  const blocks = [
    { text: `Buyers can no longer see “${title}”. An administrator gave this reason:` },
    { quote: reason },
    { text: "You can still edit it, but only an administrator can put it back on the site." },
    HOW_TO_APPEAL,
  ];
  return tell(email, "Your listing has been taken down", [id, at], blocks);
}

export function tellOfRestoration(
  { email }: Seller,
  { id, title }: Property,
  { at }: Decision,
): Promise<void> {
  const text = `An administrator has reviewed “${title}”, and it is no longer taken down.`;
  return tell(email, "Your listing has been restored", [id, at], [{ text }]);
}

export function tellOfSuspension({ id, email }: Seller, { reason, at }: Decision): Promise<void> {
  const blocks = [
    {
      text: "Your listings are hidden, and you cannot publish. An administrator gave this reason:",
    },
    { quote: reason },
    {
      text: "You can still sign in, read your enquiries, download your data or close your account.",
    },
    HOW_TO_APPEAL,
  ];
  return tell(email, "Your account has been suspended", [id, at], blocks);
}

export function tellOfReinstatement({ id, email }: Seller, { at }: Decision): Promise<void> {
  const text = "You can publish again, and the listings that the suspension hid are back.";
  return tell(email, "Your account has been reinstated", [id, at], [{ text }]);
}
