import { z } from "zod";
import {
  listingCardSchema,
  nearbySchoolSchema,
  ownListingSchema,
} from "#domain/listings/listing.ts";
import { enquirySchema } from "#domain/people/enquiry.ts";
import { sellerSchema } from "#domain/people/member.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.number(),
  detail: z.string(),
  errors: z.array(z.object({ field: z.string(), detail: z.string() })).optional(),
});

/** The schemas that the document defines once and refers to by name. */
const NAMED: Record<string, z.ZodType> = {
  Enquiry: enquirySchema,
  ListingCard: listingCardSchema,
  NearbySchool: nearbySchoolSchema,
  OwnListing: ownListingSchema,
  Problem: problemSchema,
  Seller: sellerSchema,
};

export function reference(name: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}

function convert(schema: z.ZodType, io: "input" | "output", refer: boolean): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    override: ({ zodSchema, jsonSchema, path }) => {
      // A format such as `uuid` makes its long pattern redundant.
      if (jsonSchema.format) delete jsonSchema.pattern;
      // An answer may gain fields, so a client must not refuse them.
      if (io === "output" && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
      const name = Object.keys(NAMED).find((key) => NAMED[key] === (zodSchema as unknown));
      if (!name || (path.length === 0 && !refer)) return;
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      Object.assign(jsonSchema, reference(name));
    },
  });
  return json;
}

export const requestSchema = (schema: z.ZodType) => convert(schema, "input", true);
export const answerSchema = (schema: z.ZodType) => convert(schema, "output", true);

export function namedSchemas(): Record<string, JsonSchema> {
  return Object.fromEntries(
    Object.entries(NAMED).map(([name, schema]) => [name, convert(schema, "output", false)]),
  );
}
