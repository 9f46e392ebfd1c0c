import { z } from "zod";
import type { ChatMessage } from "#domain/assistant/chat.ts";
import { flag, line, oneOf, paragraphs } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { listingFieldsSchema } from "#domain/listings/input.ts";
import type { RouteGroup } from "./route.ts";

const messageSchema = z
  .object(
    {
      role: oneOf("A message's role", ["user", "assistant"]),
      content: paragraphs("A message", LIMITS.chatHistoryText),
    },
    "A message needs a role and content",
  )
  .refine(({ role, content }) => role !== "user" || content.length <= LIMITS.chatQuestion, {
    error: `A question must be less than ${LIMITS.chatQuestion} characters`,
    path: ["content"],
  }) satisfies z.ZodType<ChatMessage>;

const listingId = line("A listing's id", LIMITS.externalId);

const chatSchema = z.object({
  messages: z
    .array(messageSchema, "messages must be a list")
    .refine(
      (messages) => messages.findLast(({ content }) => content)?.role === "user",
      "The conversation must end with a question",
    ),
  property_id: listingId.nullish().describe("The listing whose page is open"),
  shown_ids: z
    .array(listingId, "shown_ids must be a list")
    .max(LIMITS.pageSize, `shown_ids can hold at most ${LIMITS.pageSize} ids`)
    .optional()
    .describe("The cards last shown, in order"),
  show_demo_data: flag("show_demo_data").optional(),
});

export const FACTS_NEEDED = "Please fill in property type, suburb, and city first";

const filledIn = z.string(FACTS_NEEDED).regex(/\S/, FACTS_NEEDED);
const { property_type, suburb, city } = listingFieldsSchema.shape;

/** The facts that the model gets when it writes a description. They never include a price. */
export const descriptionFactsSchema = listingFieldsSchema
  .pick({
    beds: true,
    baths: true,
    carparks: true,
    floor_sqm: true,
    land_sqm: true,
    tenure: true,
    new_build: true,
    pets_allowed: true,
    highlights: true,
  })
  .partial()
  .extend({
    property_type: filledIn.pipe(property_type),
    suburb: filledIn.pipe(suburb),
    city: filledIn.pipe(city),
  });

export type DescriptionFacts = z.output<typeof descriptionFactsSchema>;

export const assistantRoutes = {
  "POST /api/chat": {
    summary: "Ask the assistant, and read its answer as it is written",
    access: "public",
    function: "chat",
    body: chatSchema,
    produces: "text/event-stream",
  },
  "POST /api/me/descriptions": {
    summary: "Draft a listing's description from its facts and features",
    access: "member",
    function: "member",
    body: descriptionFactsSchema,
    response: z.object({ description: z.string() }),
  },
} as const satisfies RouteGroup;
