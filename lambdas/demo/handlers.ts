import { LIMITS } from "#domain/limits.ts";
import { mayManage } from "#domain/listings/access.ts";
import { editListing } from "#domain/listings/edit.ts";
import { agencyOf } from "#domain/people/member.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import type { Member } from "#lambdas/accounts/guard.ts";
import { requireSecondFactor } from "#lambdas/accounts/second-factor.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { findListings, updateListing } from "#lambdas/listings/store.ts";
import { freePlaces, takePlaces } from "#lambdas/listings/tally.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { DEMO_IDS, demoImages } from "./listings.ts";
import { loadDemoListings } from "./load.ts";
import { loadDemoSale } from "./sale-in-progress.ts";

async function requireDemoTools(member: Member): Promise<void> {
  if (environment.STAGE !== "prod") return;
  if (!member.isAdmin)
    throw new Problem(403, "Only an administrator can use the demo tools on this site.");
  await requireSecondFactor(member);
}

export const getDemoData: Handler<"GET /api/me/demo-data"> = async ({ member }) => {
  await requireDemoTools(member);
  const demos = await findListings(DEMO_IDS, { consistent: true });
  return { owned_by_others: demos.filter((listing) => !mayManage(member, listing)).length };
};

export const loadDemoData: Handler<"POST /api/me/demo-data"> = async ({ member, query }) => {
  await requireDemoTools(member);
  const demos = await findListings(DEMO_IDS, { consistent: true });
  const wanted = DEMO_IDS.length - demos.filter((listing) => mayManage(member, listing)).length;
  const taken = await takePlaces(member.id, wanted);
  if (taken < wanted) {
    await freePlaces(member.id, taken);
    throw new Problem(
      409,
      `The demo listings would take you past the limit of ${formatNumber(LIMITS.listingsPerMember)} listings.`,
    );
  }
  const total = await loadDemoListings(member.id, agencyOf(member));
  if (query.include === "sale") await loadDemoSale(member);
  return { total };
};

export const updateDemoImages: Handler<"POST /api/me/demo-images"> = async ({ member, query }) => {
  await requireDemoTools(member);
  // Read by id, because the owner index may not yet show a load that has just finished.
  const demos = await findListings(DEMO_IDS, { consistent: true });
  const own = demos.filter((listing) => mayManage(member, listing));
  const end = Math.min(own.length, query.from + (query.limit ?? own.length));
  await writeEach(own.slice(query.from, end), ({ id }) =>
    updateListing(id, (current) => {
      const images = demoImages(DEMO_IDS.indexOf(id));
      if (!mayManage(member, current) || images.join() === current.images.join()) return current;
      return editListing(current, { images }, new Date().toISOString());
    }),
  );
  return { total: own.length, updated: end };
};
