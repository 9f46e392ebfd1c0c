import { httpFunction } from "#lambdas/api/http-function.ts";
import { completeUpload } from "#lambdas/uploads/complete.ts";

/** The only function that loads sharp. */
export const handler = httpFunction("images", {
  "POST /api/me/uploads/{id}/complete": completeUpload,
});
