import { formatNumber } from "#domain/text/quantities.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import { administratorIds } from "#lambdas/accounts/cognito.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import { isUsable, LETTER_QUEUE, letters, withoutCancelled } from "#lambdas/checks/letters.ts";
import { CONVERSATION_REPORTS } from "#lambdas/enquiries/conversation-reports.ts";
import { compose } from "#lambdas/mail/compose.ts";
import { sendMail } from "#lambdas/mail/outbox.ts";
import { type JobStep, queueQuery } from "#lambdas/platform/jobs/queue.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { queryKeys } from "#lambdas/platform/table/dynamo.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { REVIEW_QUEUE } from "#lambdas/screening/screenings.ts";

/** Tells each administrator, once a day, how much is waiting for them. */
export const remindAdministrators: JobStep = async () => {
  const reviews = (await queryKeys(REVIEW_QUEUE)).length;
  const asked = await letters.getMany(await queryKeys(queueQuery(LETTER_QUEUE)));
  const unposted = await withoutCancelled(asked.filter(isUsable));
  const reported = (await queryKeys(CONVERSATION_REPORTS.query)).length;
  if (reviews + reported + unposted.length === 0) return 0;
  const subject = "Something is waiting for an administrator";
  const body = compose([
    { heading: subject },
    {
      facts: [
        ["Listings to review", formatNumber(reviews)],
        ["Conversations reported", formatNumber(reported)],
        ["Letters to post", formatNumber(unposted.length)],
      ],
    },
    { button: "Open the console", url: `${await siteUrl()}/dashboard/moderation` },
  ]);
  const admins = (await accounts.getMany((await administratorIds()).map(accountKey))).filter(
    ({ closed_at, suspension }) => !closed_at && !suspension,
  );
  for (const { id, email } of admins)
    await sendMail(`console-${derivedId(id, nzDay(new Date()))}`, { to: email, subject, ...body });
  return admins.length;
};
