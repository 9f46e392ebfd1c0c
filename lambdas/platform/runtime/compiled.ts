import { z } from "zod";

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema, quicker. Compiled on first use, so that a cold start pays only for what it parses. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as Schema;
}
