import { resolve } from "node:path";
import { z } from "zod";
import { UserError } from "./user-error.ts";

const onByDefault = z.stringbool("must be true or false").default(true);
const PORT_RULE = "must be a whole number from 0 to 65535";

const settingsSchema = z.object({
  PORT: z.coerce
    .number(PORT_RULE)
    .int(PORT_RULE)
    .min(0, PORT_RULE)
    .max(65_535, PORT_RULE)
    .default(3000),
  DATA_DIR: z
    .string()
    .default(".data")
    .transform((path) => resolve(path)),
  DEMO_DATA: onByDefault,
  SCHEDULES: onByDefault,
  SITE_URL: z.url("must be a URL").optional(),
  MAP_TILES: onByDefault,
  TABLE_NAME: z
    .string()
    .regex(/^[\w.-]{3,255}$/, "must be 3 to 255 letters, digits, dots, dashes or underscores")
    .default("verandah"),
  DYNAMODB_ENDPOINT: z
    .url({ protocol: /^https?$/, error: "must be a URL such as http://localhost:8000" })
    .optional(),
  AWS_REGION: z.string().default("ap-southeast-2"),
  AWS_ACCESS_KEY_ID: z
    .string()
    .regex(/^[A-Za-z0-9]+$/, "must be letters and digits only")
    .default("local"),
  RECORD_AWS_CALLS: z.string().optional(),
});

export type Settings = z.output<typeof settingsSchema> & {
  /** Every variable as it was given, for the settings that pass through to the functions. */
  given: NodeJS.ProcessEnv;
};

export function readSettings(given: NodeJS.ProcessEnv): Settings {
  const variables = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  // These two choose a database inside DynamoDB Local. Otherwise they are the developer's own.
  if (!variables.DYNAMODB_ENDPOINT) {
    delete variables.AWS_REGION;
    delete variables.AWS_ACCESS_KEY_ID;
  }
  const { data, error } = settingsSchema.safeParse(variables);
  if (data) return { ...data, given: { ...given } };
  throw new UserError(
    error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join("\n"),
  );
}
