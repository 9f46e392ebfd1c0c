import type { Handler } from "#lambdas/api/handler.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { queueQuery } from "#lambdas/platform/jobs/queue.ts";
import { keyOf } from "#lambdas/platform/table/dynamo.ts";
import { ownedPage } from "#lambdas/platform/table/owner-index.ts";
import { isUsable, LETTER_QUEUE, letterKey, letters, withoutCancelled } from "./letters.ts";

/** The index lags, so each is checked against the table. */
export const listLetters: Handler<"GET /api/admin/letters"> = async ({ query }) => {
  const page = await ownedPage({ ...queueQuery(LETTER_QUEUE), descending: true }, query, keyOf);
  const items = (await withoutCancelled(await letters.getMany(page.items, { consistent: true })))
    .filter((letter) => !letter.posted_at && isUsable(letter))
    .sort((a, b) => b.requested_at.localeCompare(a.requested_at));
  return { ...page, items };
};

export const markLetterPosted: Handler<"POST /api/admin/letters/{id}/postings"> = async ({
  params,
}) => {
  await letters.update(letterKey(params.id), (letter) => {
    if (!letter) throw new Problem(404, "Letter not found");
    return letter.posted_at ? letter : { ...letter, posted_at: new Date().toISOString() };
  });
};
