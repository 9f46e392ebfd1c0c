/**
 * The Lambda functions, split by the rights they need. Each one's entry is
 * `lambdas/functions/<name>.ts`, which exports `handler`.
 */
export const FUNCTION_NAMES = [
  "visitor",
  "chat",
  "member",
  "admin",
  "images",
  "billing",
  "links",
  "jobs",
] as const;

export type FunctionName = (typeof FUNCTION_NAMES)[number];
