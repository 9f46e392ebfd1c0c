import { RemovalPolicy } from "aws-cdk-lib";
import { LogGroup, type LogGroupProps, RetentionDays } from "aws-cdk-lib/aws-logs";
import type { Construct } from "constructs";

/** A log group that goes with its stack: one left behind would block the next deploy by name. */
export class Logs extends LogGroup {
  constructor(scope: Construct, id: string, props: LogGroupProps = {}) {
    super(scope, id, {
      retention: RetentionDays.THREE_MONTHS,
      removalPolicy: RemovalPolicy.DESTROY,
      ...props,
    });
  }
}
