import { CfnWebACL } from "aws-cdk-lib/aws-wafv2";
import { Construct } from "constructs";
import type { Stage } from "#domain/deployment/environment.ts";
import { resourceName } from "#lib/names.ts";

/** From one address in five minutes. A seller who uploads 200 photos makes about 400. */
const API_REQUEST_LIMIT = 3000;

/**
 * Each managed rule group, with its rules that must not block because valid requests match them.
 */
const MANAGED_GROUPS: Record<string, string[]> = {
  AWSManagedRulesAmazonIpReputationList: [],
  AWSManagedRulesKnownBadInputsRuleSet: [],
  // A listing is often over 8 KB, and an import is XML that may hold relative paths and URLs.
  AWSManagedRulesCommonRuleSet: [
    "SizeRestrictions_BODY",
    "CrossSiteScripting_BODY",
    "GenericLFI_BODY",
    "GenericRFI_BODY",
  ],
};

function visibility(metricName: string): CfnWebACL.VisibilityConfigProperty {
  return { metricName, cloudWatchMetricsEnabled: true, sampledRequestsEnabled: true };
}

const rateLimit = {
  name: "ApiRateLimit",
  action: { block: { customResponse: { responseCode: 429 } } },
  statement: {
    rateBasedStatement: {
      aggregateKeyType: "IP",
      limit: API_REQUEST_LIMIT,
      scopeDownStatement: {
        byteMatchStatement: {
          fieldToMatch: { uriPath: {} },
          positionalConstraint: "STARTS_WITH",
          searchString: "/api/",
          textTransformations: [{ priority: 0, type: "NONE" }],
        },
      },
    },
  },
};

const managedRules = Object.entries(MANAGED_GROUPS).map(([name, counted]) => ({
  name,
  overrideAction: { none: {} },
  statement: {
    managedRuleGroupStatement: {
      vendorName: "AWS",
      name,
      ruleActionOverrides: counted.length
        ? counted.map((rule) => ({ name: rule, actionToUse: { count: {} } }))
        : undefined,
    },
  },
}));

export class Firewall extends Construct {
  readonly arn: string;

  constructor(scope: Construct, id: string, { stage }: { stage: Stage }) {
    super(scope, id);
    this.arn = new CfnWebACL(this, "WebAcl", {
      scope: "CLOUDFRONT",
      defaultAction: { allow: {} },
      visibilityConfig: visibility(resourceName(stage)),
      rules: [rateLimit, ...managedRules].map((rule, priority) => ({
        ...rule,
        priority,
        visibilityConfig: visibility(rule.name),
      })),
    }).attrArn;
  }
}
