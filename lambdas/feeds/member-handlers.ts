import { randomUUID } from "node:crypto";
import type { RunReport } from "#domain/routes/feeds.ts";
import type { Confirmations } from "#domain/routes/imports.ts";
import { actingPrincipalIds, requirePrincipal } from "#lambdas/accounts/agencies.ts";
import type { Handlers } from "#lambdas/api/handler.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { makeKey } from "./keys.ts";
import { reportOn, runNotFound, wake, withChanged, withRun } from "./runs.ts";
import { findFeed, updateFeed } from "./store.ts";

function requireOffered(confirm: Confirmations, { rejected }: RunReport): void {
  const questions = new Map(rejected.map(({ row, choices }) => [row, choices]));
  for (const [row, answer] of confirm) {
    const choices = questions.get(row);
    if (!choices) throw new Problem(400, `This run did not question row ${row}.`);
    if (answer && !choices.some((choice) => choice.confirm === `${row}:${answer}`))
      throw new Problem(400, `That is not one of the choices for row ${row}.`);
  }
}

export const principalFeedHandlers = {
  "GET /api/me/feed": async ({ member }) => {
    const agency = requirePrincipal(member);
    const feed = await findFeed(agency.id);
    await wake(feed);
    const principals = await actingPrincipalIds(agency);
    return {
      keys: feed.keys.map((key) => ({
        ...key,
        is_working: principals.includes(key.created_by),
      })),
      runs: feed.runs.toReversed(),
    };
  },

  "POST /api/me/feed-keys": async ({ member }) => makeKey(requirePrincipal(member).id, member.id),

  "DELETE /api/me/feed-keys/{id}": async ({ member, params }) => {
    await updateFeed(requirePrincipal(member).id, (feed) => {
      const keys = feed.keys.filter(({ id }) => id !== params.id);
      if (keys.length === feed.keys.length) throw new Problem(404, "Key not found");
      return { ...feed, keys };
    });
  },

  "GET /api/me/feed-runs/{id}": async ({ member, params }) =>
    reportOn(await findFeed(requirePrincipal(member).id), params.id),

  "POST /api/me/feed-runs/{id}/confirmations": async ({ member, params, body: { confirm } }) => {
    const agencyId = requirePrincipal(member).id;
    const asked = await reportOn(await findFeed(agencyId), params.id);
    const rows = [...confirm.keys()];
    requireOffered(confirm, asked);

    const id = randomUUID();
    const queued = await updateFeed(agencyId, (feed) => {
      const source = feed.runs.find((run) => run.id === asked.id);
      if (!source) throw runNotFound();
      const repeated = rows.find((row) => source.confirmed_rows.includes(row));
      if (repeated !== undefined)
        throw new Problem(409, `Row ${repeated} has been confirmed already.`);
      const noted = { ...source, confirmed_rows: [...source.confirmed_rows, ...rows] };
      return withRun(withChanged(feed, noted), {
        id,
        key_id: null,
        principal_id: member.id,
        confirms: source.confirms ?? source.id,
        answers: [...confirm],
        asked_at: source.asked_at ?? source.finished_at ?? undefined,
      });
    });
    await wake(queued);
    return { id };
  },
} satisfies Partial<Handlers<"member">>;
