import { z } from "zod";
import { profileEditSchema, profileSchema, settingsSchema, summarySchema } from "#domain/member.ts";
import type { RouteGroup } from "./route.ts";

const ownProfileSchema = profileSchema.extend({ is_admin: z.boolean() });

export const memberRoutes = {
  "GET /api/me": {
    summary: "Read your profile",
    access: "member",
    function: "member",
    response: ownProfileSchema,
  },
  "PUT /api/me": {
    summary: "Edit your profile. An absent field is kept and null clears it",
    access: "member",
    function: "member",
    body: profileEditSchema,
    response: ownProfileSchema,
  },
  "GET /api/me/summary": {
    summary: "Count your listings, views and enquiries",
    access: "member",
    function: "member",
    response: summarySchema,
  },
  "GET /api/me/settings": {
    summary: "Read your settings",
    access: "member",
    function: "member",
    response: settingsSchema,
  },
  "PUT /api/me/settings": {
    summary: "Save your settings",
    access: "member",
    function: "member",
    body: settingsSchema,
    response: settingsSchema,
  },
} as const satisfies RouteGroup;
