import { CfnWebACL } from "aws-cdk-lib/aws-wafv2";
import type { Construct } from "constructs";

export type Statement = CfnWebACL.StatementProperty;
type AclRule = Omit<CfnWebACL.RuleProperty, "priority" | "visibilityConfig">;

/** WAF shows each sample with its headers. These hold a member's token, a feed's key or a link's. */
const HIDE_SECRETS: CfnWebACL.DataProtectProperty = {
  field: { fieldType: "SINGLE_HEADER", fieldKeys: ["authorization", "referer"] },
  action: "SUBSTITUTION",
};

function visibility(metricName: string): CfnWebACL.VisibilityConfigProperty {
  return { metricName, cloudWatchMetricsEnabled: true, sampledRequestsEnabled: true };
}

export function matches(
  fieldToMatch: CfnWebACL.FieldToMatchProperty,
  positionalConstraint: "EXACTLY" | "STARTS_WITH",
  searchString: string,
): Statement {
  const textTransformations = [{ priority: 0, type: "NONE" }];
  return {
    byteMatchStatement: { fieldToMatch, positionalConstraint, searchString, textTransformations },
  };
}

/** Blocks an address that makes more than `limit` of these requests in five minutes. */
export function rateLimit(limit: number, scopeDownStatement: Statement): Statement {
  return { rateBasedStatement: { aggregateKeyType: "IP", limit, scopeDownStatement } };
}

/** One of AWS's rule groups. Its `counted` rules never block, and it sees only the requests `on`. */
export function managedGroup(
  name: string,
  { counted, on }: { counted?: string[]; on?: Statement } = {},
): AclRule {
  return {
    name,
    overrideAction: { none: {} },
    statement: {
      managedRuleGroupStatement: {
        vendorName: "AWS",
        name,
        ruleActionOverrides: counted?.map((rule) => ({ name: rule, actionToUse: { count: {} } })),
        scopeDownStatement: on,
      },
    },
  };
}

type Props = { scope: "CLOUDFRONT" | "REGIONAL"; metricName: string; rules: AclRule[] };

/** Lets through whatever its rules, taken in order, do not block. */
export class WebAcl extends CfnWebACL {
  constructor(parent: Construct, id: string, { scope, metricName, rules }: Props) {
    super(parent, id, {
      scope,
      defaultAction: { allow: {} },
      // A path can hold a link's token and cannot be hidden, so only what a rule matches is sampled.
      visibilityConfig: { ...visibility(metricName), sampledRequestsEnabled: false },
      dataProtectionConfig: { dataProtections: [HIDE_SECRETS] },
      rules: rules.map((rule, priority) => ({
        ...rule,
        priority,
        visibilityConfig: visibility(rule.name),
      })),
    });
  }
}
