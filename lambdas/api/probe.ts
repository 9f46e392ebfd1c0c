import { z } from "zod";
import { SECOND_MS } from "#domain/time/duration.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { loggable, logger, recordMetric } from "#lambdas/platform/runtime/telemetry.ts";

/** Long enough for a cold start, and short enough for every request to fit in one invocation. */
const TIMEOUT_MS = 10 * SECOND_MS;

const resultsSchema = z.object({ items: z.array(z.object({ id: z.string() })) });

export type ProbeReport = { failures: { path: string; reason: string }[] };

/**
 * Opens the site as a buyer does, through DNS, CloudFront and the firewall. It changes nothing and
 * counts as no view. A failure is reported and not thrown, because the fault is not this function's.
 */
export async function probeSite(): Promise<ProbeReport> {
  const origin = await siteUrl();
  const failures: ProbeReport["failures"] = [];

  async function open<Value>(path: string, read: (text: string) => Value): Promise<Value | null> {
    try {
      const answer = await fetch(origin + path, {
        // A connection kept from an earlier run would try neither DNS nor the certificate.
        headers: { "user-agent": "verandah-probe", connection: "close" },
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const text = await answer.text();
      if (answer.status !== 200) throw new Error(`It answered ${answer.status}`);
      return read(text);
    } catch (error) {
      // Fetch keeps the reason, such as an expired certificate, in the cause.
      const reason = String((error instanceof Error && error.cause) || error);
      logger.error("The probe failed", { path, ...loggable(reason) });
      failures.push({ path, reason });
      return null;
    }
  }

  const [, , results] = await Promise.all([
    open("/", requireApp),
    open("/api/health", JSON.parse),
    open("/api/properties?sort=newest&limit=1", (text) => resultsSchema.parse(JSON.parse(text))),
  ]);
  const listing = results?.items[0];
  if (listing) await open(`/property/${listing.id}`, requireApp);
  recordMetric("ProbeFailures", failures.length);
  return { failures };
}

function requireApp(html: string): void {
  if (!/<script[^>]* src="\/assets\//.test(html)) throw new Error("It is not the web app's page");
}
