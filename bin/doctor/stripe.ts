import Stripe from "stripe";
import { type Finding, fail, pass, warn } from "#bin/findings.ts";
import { PARAMETERS } from "#domain/deployment/environment.ts";
import { stripeAddress } from "#lambdas/billing/address.ts";
import { stripePatience } from "#lambdas/platform/runtime/timeouts.ts";
import { parameterPrefix } from "#lib/names.ts";
import type { Settings } from "#lib/settings.ts";
import { findParameter } from "./clients.ts";

function storeAs(name: string, value: string): string {
  return `aws ssm put-parameter --name ${name} --type SecureString --overwrite --value ${value}`;
}

/** Never prints a key, nor Stripe's own message, which quotes part of one. */
export async function checkStripe({ stage }: Settings): Promise<Finding> {
  const keyName = `${parameterPrefix(stage)}/${PARAMETERS.stripeSecretKey}`;
  const secretName = `${parameterPrefix(stage)}/${PARAMETERS.stripeWebhookSecret}`;
  const [key, secret] = await Promise.all([findParameter(keyName), findParameter(secretName)]);
  const wanted = stage === "prod" ? "live" : "test";
  const storeKey = storeAs(keyName, `sk_${wanted}_…`);
  if (!key && !secret) return warn("No keys are set, so nobody can buy an upgrade", storeKey);
  const mode = /^[sr]k_(live|test)_/.exec(key ?? "")?.[1];
  if (!key || !mode) return fail("The secret key is missing, or is not a secret key", storeKey);
  if (!secret?.startsWith("whsec_"))
    return fail("The webhook's signing secret is missing or wrong", storeAs(secretName, "whsec_…"));

  const address = stripeAddress(process.env.STRIPE_ENDPOINT);
  const stripe = new Stripe(key, { ...address, ...stripePatience("command"), telemetry: false });
  try {
    await stripe.checkout.sessions.list({ limit: 1 });
  } catch (error) {
    const status = error instanceof Stripe.errors.StripeError && error.statusCode;
    if (status !== 401 && status !== 403) throw error;
    return fail(`Stripe refuses the secret key (${status})`, storeKey);
  }
  if (mode === wanted) return pass(`Stripe accepts the ${mode} key`);
  const effect = mode === "live" ? "real cards would be charged" : "a test card buys an upgrade";
  return warn(`${stage} has a ${mode} key, so ${effect}`, storeKey);
}
