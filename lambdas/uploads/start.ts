import { randomUUID } from "node:crypto";
import { PutObjectCommand } from "@aws-sdk/client-s3";
import { getSignedUrl } from "@aws-sdk/s3-request-presigner";
import { ALLOWANCES, LIMITS } from "#domain/limits.ts";
import { REFUSALS } from "#domain/photos/image-format.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { s3 } from "#lambdas/platform/files/s3.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { incomingObject } from "./files.ts";
import { nextCheckAt, uploads } from "./store.ts";

const URL_LIFE_SECONDS = 15 * 60;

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
  const put = new PutObjectCommand({
    ...incomingObject(id),
    ContentType: body.content_type,
    ContentLength: body.size,
  });
  // The presigner signs the length by itself, but the type only when asked.
  const upload_url = await getSignedUrl(s3, put, {
    expiresIn: URL_LIFE_SECONDS,
    signableHeaders: new Set(["content-type"]),
  });
  return { id, upload_url, headers: { "content-type": body.content_type } };
};
