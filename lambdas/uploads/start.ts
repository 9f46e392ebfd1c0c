import { randomUUID } from "node:crypto";
import { ALLOWANCES, LIMITS } from "#domain/limits.ts";
import { REFUSALS } from "#domain/photos/image-format.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { invitationToUpload } from "#lambdas/platform/files/incoming.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { nextCheckAt, uploads } from "./store.ts";

export const startUpload: Handler<"POST /api/me/uploads"> = async ({ member, body }) => {
  if (body.size > LIMITS.imageBytes) throw new Problem(413, REFUSALS.tooLarge("The file"));
  await spendAllowance(ALLOWANCES.uploads, member.id);
  const id = randomUUID();
  await uploads.create({
    id,
    user_id: member.id,
    purpose: body.kind,
    state: "pending",
    listing_ids: [],
    used: false,
    copy_of: [],
    is_withheld: false,
    check_at: nextCheckAt(),
    created_at: new Date().toISOString(),
  });
  return { id, ...(await invitationToUpload(id, body.content_type, body.size)) };
};
