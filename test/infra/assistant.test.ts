import { describe, expect, test } from "vitest";
import { FUNCTION_NAMES } from "#domain/deployment/functions.ts";
import { deployments } from "./support/deployments.ts";
import { refusal, roleOf } from "./support/iam.ts";

describe.each(deployments)("$label", (deployment) => {
  const { app, lambda } = deployment;
  const chat = lambda("chat");
  const allows = (name, call) =>
    refusal(roleOf(deployment, name), { function: name, ...call }) === null;

  test("chat streams from the one function URL, which only CloudFront may call", () => {
    const url = app.one("Lambda::Url");
    expect(url).toMatchObject({
      TargetFunctionArn: `${chat.id}.Arn`,
      AuthType: "AWS_IAM",
      InvokeMode: "RESPONSE_STREAM",
    });
    const callers = app
      .all("Lambda::Permission")
      .filter(({ FunctionName }) => [url.id, chat.id].includes(FunctionName.split(".")[0]));
    expect(callers.map(({ Principal, Action }) => `${Principal} ${Action}`).sort()).toEqual([
      "cloudfront.amazonaws.com lambda:InvokeFunction",
      "cloudfront.amazonaws.com lambda:InvokeFunctionUrl",
    ]);
  });

  test("chat gives up before CloudFront does", () => {
    const { CacheBehaviors, Origins } = app.one("CloudFront::Distribution").DistributionConfig;
    const { TargetOriginId } = CacheBehaviors.find(
      ({ PathPattern }) => PathPattern === "/api/chat",
    );
    const origin = Origins.find(({ Id }) => Id === TargetOriginId);
    expect(chat.Timeout).toBeLessThan(origin.CustomOriginConfig.OriginReadTimeout);
  });

  test("chat writes only rate counters", () => {
    const writable = ["RATE", "STATS", "INBOX", "REPORT", "MAIL", "USER", "PROPERTY"].filter(
      (name) => allows("chat", { action: "dynamodb:UpdateItem", leadingKeys: [`${name}#1`] }),
    );
    expect(writable).toEqual(["RATE"]);
  });

  test("only chat and the description helper may call the model", () => {
    const call = { action: "bedrock:InvokeModelWithResponseStream" };
    expect(FUNCTION_NAMES.filter((name) => allows(name, call))).toEqual(["chat", "member"]);
  });
});
