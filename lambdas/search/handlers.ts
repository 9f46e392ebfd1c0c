import { busy } from "#lambdas/platform/problem.ts";

const unavailable = (): Promise<never> => Promise.reject(busy());

export const searchHandlers = {
  "GET /api/properties": unavailable,
  "GET /api/properties/{id}/similar": unavailable,
  "GET /api/featured": unavailable,
  "GET /api/map": unavailable,
  "GET /api/places": unavailable,
  "GET /api/interpretation": unavailable,
};
