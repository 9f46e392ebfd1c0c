import { Logger } from "@aws-lambda-powertools/logger";
import { Metrics, MetricUnit } from "@aws-lambda-powertools/metrics";
import { METRICS_NAMESPACE, type MetricName } from "#domain/deployment/environment.ts";
import { environment } from "./environment.ts";

const serviceName = `verandah-${environment.STAGE}`;

/** Log ids, route keys and counts. Never bodies, queries, names or addresses. */
export const logger = new Logger({ serviceName });

const metrics = new Metrics({ namespace: METRICS_NAMESPACE, serviceName });

/** Its one dimension is `service`, which is `verandah-<stage>`. */
export function recordMetric(name: MetricName, value = 1): void {
  const unit = name.endsWith("Seconds") ? MetricUnit.Seconds : MetricUnit.Count;
  metrics.singleMetric().addMetric(name, unit, value);
}

/** An error as it may be logged: SES and Cognito quote e-mail addresses in their messages. */
export function loggable(error: unknown): { cause: string } {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return { cause: text.replace(/[^\s<>"'/@]+@[^\s<>"'/@]+/g, "[address]") };
}
