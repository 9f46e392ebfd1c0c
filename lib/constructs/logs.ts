import { RemovalPolicy } from "aws-cdk-lib";
import { LogGroup, type LogGroupProps, RetentionDays } from "aws-cdk-lib/aws-logs";
import type { Construct } from "constructs";

/**
 * A log group that is deleted with its stack. If it stayed, its name would block the next deploy.
 */
export class Logs extends LogGroup {
  constructor(scope: Construct, id: string, props: LogGroupProps = {}) {
    super(scope, id, {
      retention: RetentionDays.THREE_MONTHS,
      removalPolicy: RemovalPolicy.DESTROY,
      ...props,
    });
  }
}
