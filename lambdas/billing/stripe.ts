import type Stripe from "stripe";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { readParameter } from "#lambdas/platform/runtime/parameters.ts";
import { loggable, logger, recordMetric } from "#lambdas/platform/runtime/telemetry.ts";
import { stripePatience } from "#lambdas/platform/runtime/timeouts.ts";
import { stripeAddress } from "./address.ts";

export const CURRENCY = "nzd";
export const UNAVAILABLE = "Upgrades are unavailable at the moment. Please try again later.";

export type Connection = { stripe: Stripe; webhookSecret: string };

/** Null unless both keys are set. */
export async function connect(): Promise<Connection | null> {
  const [key, webhookSecret] = await Promise.all([
    readParameter("stripeSecretKey"),
    readParameter("stripeWebhookSecret"),
  ]);
  if (!key || !webhookSecret) return null;
  const { Stripe } = await import("stripe");
  const stripe = new Stripe(key.trim(), {
    ...stripeAddress(environment.STRIPE_ENDPOINT),
    ...stripePatience("stripe"),
    telemetry: false,
  });
  return { stripe, webhookSecret: webhookSecret.trim() };
}

/** For a request: answers 503 where there are no keys, and 502 where Stripe fails. */
export async function withStripe<Result>(
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const connection = await connect();
  if (!connection) throw new Problem(503, UNAVAILABLE);
  try {
    return await work(connection);
  } catch (error) {
    if (!(error instanceof connection.stripe.errors.StripeError)) throw error;
    logger.error("A call to Stripe failed", {
      stripe_request: error.requestId,
      ...loggable(error),
    });
    recordMetric("ServerErrors");
    throw new Problem(502, "Our payment provider is not answering. Please try again in a moment.");
  }
}

/** Stripe gives a related object as its id, unless it was asked to expand it. */
export function idOf(reference: string | { id: string } | null): string | undefined {
  return typeof reference === "string" ? reference : reference?.id;
}
