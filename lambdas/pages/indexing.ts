import { environment } from "#lambdas/platform/runtime/environment.ts";

/** Whether search engines are welcome: in production alone, unless `INDEXING` says otherwise. */
export const SITE_IS_INDEXED = environment.INDEXING
  ? environment.INDEXING === "on"
  : environment.STAGE === "prod";
