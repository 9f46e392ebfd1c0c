import { createHash, randomUUID } from "node:crypto";
import { LIMITS } from "#domain/limits.ts";
import { type AgencyAccount, actingPrincipalIds, findAgency } from "#lambdas/accounts/agencies.ts";
import { idInToken, tokenFor } from "#lambdas/mail/links.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { type Feed, findFeed, type StoredKey, updateFeed } from "./store.ts";

/** Lets a scanner for leaked secrets know one. */
const PREFIX = "feed_";

/** A key is 160 random bits, so a plain hash is as good as a slow one. */
function hashOf(key: string): string {
  return createHash("sha256").update(key).digest("hex");
}

export async function makeKey(
  agencyId: string,
  created_by: string,
): Promise<{ id: string; key: string }> {
  const [id, key] = [randomUUID(), PREFIX + tokenFor(agencyId)];
  const stored = {
    id,
    hash: hashOf(key),
    ends_with: key.slice(-4),
    created_by,
    created_at: new Date().toISOString(),
    last_used_at: null,
  };
  await updateFeed(agencyId, (feed) => {
    if (feed.keys.length >= LIMITS.feedKeys)
      throw new Problem(409, `A feed can have at most ${LIMITS.feedKeys} keys. Revoke one first.`);
    return { ...feed, keys: [...feed.keys, stored] };
  });
  return { id, key };
}

/** Whoever made a key has seen it, so it stops when their rights do. */
export async function isActingPrincipal(agency: AgencyAccount, memberId: string): Promise<boolean> {
  return (await actingPrincipalIds(agency)).includes(memberId);
}

export function keyRefused(
  detail = "The feed key is missing, wrong or revoked. Send it as Authorization: Bearer <key>.",
): Problem {
  return new Problem(401, detail, { headers: { "www-authenticate": "Bearer" } });
}

export async function requireKey(
  authorization = "",
): Promise<{ agency: AgencyAccount; feed: Feed; key: StoredKey }> {
  const sent = authorization.replace(/^Bearer +/i, "").trim();
  const agencyId = idInToken(sent.slice(PREFIX.length));
  if (!agencyId) throw keyRefused();
  const [agency, feed] = await Promise.all([findAgency(agencyId), findFeed(agencyId)]);
  const key = feed.keys.find(({ hash }) => hash === hashOf(sent));
  if (!agency || !key) throw keyRefused();
  if (agency.suspension) throw new Problem(403, "The agency is suspended, so its feed is stopped.");
  if (!(await isActingPrincipal(agency, key.created_by)))
    throw keyRefused(
      "The member who made this key is suspended or no longer a principal. Make a new key.",
    );
  return { agency, feed, key };
}
