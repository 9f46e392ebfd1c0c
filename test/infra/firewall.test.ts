import { expect, test } from "vitest";
import { bare, full } from "./support/deployments.ts";

const siteAcl = full.edge.one("WAFv2::WebACL");
const poolAcl = full.app.one("WAFv2::WebACL");

/** Whether a request is within a rule's scope. It knows only what `lib/` writes. */
function isWithin(statement, request) {
  if (!statement) return true;
  if (statement.NotStatement) return !isWithin(statement.NotStatement.Statement, request);
  if (statement.OrStatement)
    return statement.OrStatement.Statements.some((each) => isWithin(each, request));
  const { FieldToMatch, PositionalConstraint, SearchString } = statement.ByteMatchStatement;
  const value = FieldToMatch.UriPath ? request.path : request[FieldToMatch.SingleHeader.Name];
  return PositionalConstraint === "EXACTLY"
    ? value === SearchString
    : value.startsWith(SearchString);
}

const rulesOn = ({ Rules }, request) =>
  Rules.filter(({ Statement }) =>
    isWithin(Object.values(Statement)[0].ScopeDownStatement, request),
  ).map(({ Name }) => Name.replace("AWSManagedRules", ""));

test("no rule reads a feed's headers or body, so any user agent and any size of XML pass", () => {
  expect(rulesOn(siteAcl, { path: "/api/feed" })).toEqual([
    "ApiRateLimit",
    "AmazonIpReputationList",
  ]);
  expect(rulesOn(siteAcl, { path: "/api/feed/runs/1" })).toHaveLength(4);
});

test("an unsubscribe with no user agent, and a large import, are counted and not blocked", () => {
  const overrides = siteAcl.Rules.flatMap(
    ({ Statement }) => Statement.ManagedRuleGroupStatement?.RuleActionOverrides ?? [],
  );
  for (const Name of ["NoUserAgent_HEADER", "SizeRestrictions_BODY", "CrossSiteScripting_BODY"])
    expect(overrides).toContainEqual({ Name, ActionToUse: { Count: {} } });
});

test("no rule blocks robots or data centres as such, which would shut the probe out", () => {
  expect(rulesOn(siteAcl, { path: "/api/health" })).toEqual([
    "ApiRateLimit",
    "AmazonIpReputationList",
    "KnownBadInputsRuleSet",
    "CommonRuleSet",
  ]);
});

test("the user pool's ACL limits whatever sends a code, and never a sign-in", () => {
  const on = (operation) => rulesOn(poolAcl, { "x-amzn-cognito-operation-name": operation });
  for (const operation of ["SignUp", "ResendConfirmationCode", "ForgotPassword"])
    expect(on(operation)).toEqual(["CodeRateLimit", "AmazonIpReputationList"]);
  for (const operation of ["InitiateAuth", "ConfirmSignUp", "GetTokensFromRefreshToken"])
    expect(on(operation)).toEqual([]);
  expect(poolAcl.Scope).toBe("REGIONAL");
  expect(full.app.one("WAFv2::WebACLAssociation")).toMatchObject({
    WebACLArn: `${poolAcl.id}.Arn`,
    ResourceArn: expect.stringMatching(/:userpool\/verandah-prod-data-UserPoolId$/),
  });
});

test("the ACL and the certificate outlive their settings, since CloudFront lets go of them later", () => {
  for (const resource of [siteAcl, full.edge.one("CertificateManager::Certificate")]) {
    expect(resource).toMatchObject({
      DeletionPolicy: "RetainExceptOnCreate",
      UpdateReplacePolicy: "Retain",
    });
  }
});

test("only what a rule matches is sampled, and without the headers that hold a token", () => {
  expect(siteAcl.VisibilityConfig.SampledRequestsEnabled).toBe(false);
  for (const { VisibilityConfig } of siteAcl.Rules)
    expect(VisibilityConfig.SampledRequestsEnabled).toBe(true);
  expect(siteAcl.DataProtectionConfig.DataProtections).toEqual([
    {
      Field: { FieldType: "SINGLE_HEADER", FieldKeys: ["authorization", "referer"] },
      Action: "SUBSTITUTION",
    },
  ]);
});

test("without the setting there is no ACL to pay for", () => {
  expect(JSON.stringify(bare.stacks)).not.toContain("WAFv2");
});
