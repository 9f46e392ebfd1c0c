import { z } from "zod";
import { flag, oneOf } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { STEP_NAMES } from "#domain/sale/checklist.ts";
import { deskSchema } from "#domain/sale/desk.ts";
import {
  disclosuresEditSchema,
  disclosuresSchema,
  documentSchema,
  documentUploadSchema,
  newDocumentSchema,
} from "#domain/sale/pack.ts";
import { newTimeSchema, periodSchema } from "#domain/sale/viewings.ts";
import type { RouteGroup } from "./route.ts";
import { startedUploadSchema } from "./uploads.ts";

const OWN = { access: "member", function: "member" } as const;

export const deskRoutes = {
  "GET /api/me/properties/{id}/desk": {
    ...OWN,
    summary: "Read a listing's checklist, buyers, viewings and pack",
    response: deskSchema,
  },
  "PUT /api/me/properties/{id}/checklist": {
    ...OWN,
    summary: "Tick a step of the checklist by hand, or take the tick back",
    body: z.object({ step: oneOf("step", STEP_NAMES), is_done: flag("is_done") }),
  },
  "POST /api/me/properties/{id}/viewing-times": {
    ...OWN,
    summary: "Offer times for private viewings. Answers all that are free",
    body: z.object({
      times: z
        .array(z.object(newTimeSchema.shape, "A time must have a start"), "times must be a list")
        .min(1, "Give at least one time")
        .max(LIMITS.viewingTimes, `A listing can offer up to ${LIMITS.viewingTimes} times`),
    }),
    response: z.object({ items: z.array(periodSchema) }),
  },
  "DELETE /api/me/properties/{id}/viewing-times/{timeId}": {
    ...OWN,
    summary: "Stop offering a time. A viewing that is booked at it stands",
  },
  "POST /api/me/properties/{id}/document-uploads": {
    ...OWN,
    summary: "Start uploading a PDF. PUT exactly `size` bytes to `upload_url`, with `headers`",
    body: documentUploadSchema,
    response: startedUploadSchema,
    status: 201,
  },
  "POST /api/me/properties/{id}/documents": {
    ...OWN,
    summary: "Check an uploaded PDF and add it to the pack. A repeat gives the same answer",
    body: newDocumentSchema,
    response: documentSchema,
    status: 201,
  },
  "GET /api/me/properties/{id}/documents/{documentId}": {
    ...OWN,
    summary: "Get a short-lived link to one of your documents",
    response: z.object({ url: z.string() }),
  },
  "DELETE /api/me/properties/{id}/documents/{documentId}": {
    ...OWN,
    summary: "Remove a document from the pack. Safe to repeat",
  },
  "PUT /api/me/properties/{id}/disclosures": {
    ...OWN,
    summary: "Answer the questions on leaks, unconsented work, flooding and insurance claims",
    body: disclosuresEditSchema,
    response: disclosuresSchema,
  },
} as const satisfies RouteGroup;
