import { Duration } from "aws-cdk-lib";
import type { HttpApi } from "aws-cdk-lib/aws-apigatewayv2";
import { MathExpression, Metric } from "aws-cdk-lib/aws-cloudwatch";
import { METRICS_NAMESPACE, type MetricName, type Stage } from "#domain/deployment/environment.ts";
import { TABLE } from "#domain/deployment/table.ts";
import type { Functions } from "./constructs/app-function.ts";
import { resourceName } from "./names.ts";

/** What the alarms and the dashboard watch. Every metric has CloudWatch's five-minute period. */
export type Watched = { stage: Stage; tableName: string; httpApi: HttpApi; functions: Functions };

/** A metric that the functions record themselves. Ages use the maximum, and counts use the sum. */
export function productMetric({ stage }: Watched, metricName: MetricName): Metric {
  return new Metric({
    namespace: METRICS_NAMESPACE,
    metricName,
    dimensionsMap: { service: resourceName(stage) },
    statistic: metricName.endsWith("Seconds") ? "Maximum" : "Sum",
  });
}

export function perFunction({ functions }: Watched, name: string, statistic = "Sum"): Metric[] {
  return Object.entries(functions).map(([label, lambda]) =>
    lambda.metric(name, { label, statistic }),
  );
}

export function tableMetric({ tableName }: Watched, metricName: string, index?: string): Metric {
  return new Metric({
    namespace: "AWS/DynamoDB",
    metricName,
    dimensionsMap: { TableName: tableName, ...(index && { GlobalSecondaryIndexName: index }) },
    label: [metricName, index].filter(Boolean).join(" "),
    statistic: "Sum",
  });
}

/** The table's own figures leave out its indexes. */
export function tableThrottles(watched: Watched): Metric[] {
  return [undefined, ...Object.keys(TABLE.indexes)].flatMap((index) => [
    tableMetric(watched, "ReadThrottleEvents", index),
    tableMetric(watched, "WriteThrottleEvents", index),
  ]);
}

/** For the whole account, since that is what SES judges. */
export function mailReputation(name: "BounceRate" | "ComplaintRate"): Metric {
  return new Metric({
    namespace: "AWS/SES",
    metricName: `Reputation.${name}`,
    statistic: "Maximum",
  });
}

/** An alarm can add up at most ten metrics. */
export function total(metrics: Metric[], period = Duration.minutes(5)): MathExpression {
  const usingMetrics = Object.fromEntries(metrics.map((metric, index) => [`m${index}`, metric]));
  const expression = `SUM([${Object.keys(usingMetrics).join(", ")}])`;
  return new MathExpression({ expression, usingMetrics, period });
}
