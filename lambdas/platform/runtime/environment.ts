import { z } from "zod";
import { functionEnvironmentSchema } from "#domain/deployment/environment.ts";

const parsed = functionEnvironmentSchema.safeParse(process.env);
if (!parsed.success) {
  throw new Error(`The function's environment is incomplete:\n${z.prettifyError(parsed.error)}`);
}

export const environment = parsed.data;
