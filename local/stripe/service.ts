import { createServer } from "node:http";
import { close, json, listen, type Reply } from "#local/http.ts";
import type { Service, StackContext } from "#local/service.ts";
import { Account } from "./account.ts";
import { SECRET_KEY, stripeApi } from "./api.ts";
import { checkoutEndpoints } from "./checkout-page.ts";
import { controlEndpoints } from "./controls.ts";
import { newId, StripeRefusal } from "./objects.ts";
import { WEBHOOK_SECRET, Webhooks } from "./webhooks.ts";

function toFailure(error: unknown): Reply {
  const { status, message, details } =
    error instanceof StripeRefusal
      ? error
      : new StripeRefusal(500, String(error), { type: "api_error" });
  return json({ error: { message, ...details } }, status);
}

/**
 * Starts the Stripe stand-in, unless a real key is set. It needs its own port, because Stripe's
 * client cannot be given a base path.
 */
export async function startStripe(context: StackContext): Promise<Service> {
  const { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET } = context.settings.given;
  if (STRIPE_SECRET_KEY) {
    // A random secret rejects every webhook. The buyer's return and the job still settle orders.
    const stripeWebhookSecret = STRIPE_WEBHOOK_SECRET || newId("whsec");
    return { parameters: { stripeSecretKey: STRIPE_SECRET_KEY, stripeWebhookSecret } };
  }

  const account = new Account(context.settings.DATA_DIR);
  const webhooks = new Webhooks(account, context.origin);
  const answer = stripeApi(context, account, webhooks);
  const server = createServer(async (request, response) => {
    if (context.faults.hangs("stripe", response)) return;
    const { status, headers, body } = await answer(request).catch(toFailure);
    response.writeHead(status, headers).end(body);
  });
  return {
    environment: { STRIPE_ENDPOINT: await listen(server) },
    parameters: { stripeSecretKey: SECRET_KEY, stripeWebhookSecret: WEBHOOK_SECRET },
    endpoints: { ...checkoutEndpoints(account, webhooks), ...controlEndpoints(account, webhooks) },
    stop: () => {
      webhooks.stop();
      return close(server);
    },
  };
}
