import type Stripe from "stripe";

/** The client's settings for a stand-in at `endpoint`, or none for Stripe itself. */
export function stripeAddress(endpoint: string | undefined): Stripe.StripeConfig {
  if (!endpoint) return {};
  const { hostname, port, protocol } = new URL(endpoint);
  return { host: hostname, port, protocol: protocol === "http:" ? "http" : "https" };
}
