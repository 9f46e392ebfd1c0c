import {
  type Alarm,
  AlarmStatusWidget,
  Dashboard,
  GraphWidget,
  type IMetric,
} from "aws-cdk-lib/aws-cloudwatch";
import type { Construct } from "constructs";
import { METRICS, type MetricName } from "#domain/deployment/environment.ts";
import { resourceName } from "#lib/names.ts";
import { perFunction, productMetric, tableMetric, type Watched } from "#lib/signals.ts";

const graph = (title: string, left: IMetric[]) => new GraphWidget({ title, left, width: 8 });
const isAge = (name: MetricName) => name.endsWith("Seconds");

export class SiteDashboard extends Dashboard {
  constructor(scope: Construct, id: string, props: { watched: Watched; alarms: Alarm[] }) {
    const { watched, alarms } = props;
    const { httpApi } = watched;
    const product = (names: MetricName[]) => names.map((name) => productMetric(watched, name));
    super(scope, id, {
      dashboardName: resourceName(watched.stage),
      widgets: [
        [new AlarmStatusWidget({ title: "Alarms", alarms, width: 24 })],
        [
          graph("API requests", [
            httpApi.metricCount({ statistic: "Sum" }),
            httpApi.metricClientError(),
            httpApi.metricServerError(),
          ]),
          graph(
            "API latency",
            ["p50", "p95"].map((statistic) =>
              httpApi.metricLatency({ statistic, label: statistic }),
            ),
          ),
          graph("Table units", [
            tableMetric(watched, "ConsumedReadCapacityUnits"),
            tableMetric(watched, "ConsumedWriteCapacityUnits"),
          ]),
        ],
        [
          graph("Function errors", perFunction(watched, "Errors")),
          graph("Function duration, p95", perFunction(watched, "Duration", "p95")),
          graph("Concurrency", perFunction(watched, "ConcurrentExecutions", "Maximum")),
        ],
        [
          graph("Activity", product(METRICS.filter((name) => !isAge(name)))),
          ...METRICS.filter(isAge).map((name) => graph(name, product([name]))),
        ],
      ],
    });
  }
}
