import { App, Stack } from "aws-cdk-lib";
import { Template } from "aws-cdk-lib/assertions";
import { HttpApi } from "aws-cdk-lib/aws-apigatewayv2";
import { Code, Function as LambdaFunction, Runtime } from "aws-cdk-lib/aws-lambda";
import { Bucket } from "aws-cdk-lib/aws-s3";
import { expect, test } from "vitest";
import { Site } from "#lib/constructs/site.ts";
import { Rights } from "#lib/rights.ts";
import { parseSettings } from "#lib/settings.ts";
import { bare, resolve, resourcesOf } from "./support/deployments.ts";
import { refusal } from "./support/iam.ts";

const variables = { ...bare.lambda("visitor").Environment.Variables, MEDIA_BUCKET: "media" };
const env = { account: "111122223333", region: "ap-southeast-2" };
const newStack = () =>
  new Stack(new App({ builtinCloudFormationValidation: false }), "Test", { env });

function siteWithStream(access) {
  const stack = newStack();
  const bucket = new Bucket(stack, "Bucket");
  const streamer = new LambdaFunction(stack, "Streamer", {
    runtime: Runtime.NODEJS_24_X,
    handler: "index.handler",
    code: Code.fromInline("exports.handler = async () => {};"),
  });
  const route = { key: "POST /api/stream", method: "POST", path: "/api/stream", access };
  new Site(stack, "Site", {
    settings: bare.settings,
    variables,
    routes: [{ ...route, function: "streamer", produces: "text/event-stream" }],
    functions: { streamer },
    httpApi: new HttpApi(stack, "Api"),
    webBucket: bucket,
    incomingBucket: bucket,
  });
  return resourcesOf(Template.fromStack(stack).toJSON());
}

test("a streamed route gets a signed function URL, ahead of the rest of the API", () => {
  const site = siteWithStream("public");
  const { CacheBehaviors, Origins } = site.one("CloudFront::Distribution").DistributionConfig;
  const [stream, api] = CacheBehaviors;
  const origin = Origins.find(({ Id }) => Id === stream.TargetOriginId);

  expect(site.one("Lambda::Url")).toMatchObject({
    AuthType: "AWS_IAM",
    InvokeMode: "RESPONSE_STREAM",
  });
  expect(stream).toEqual({
    ...api,
    PathPattern: "/api/stream",
    Compress: false,
    TargetOriginId: origin.Id,
  });
  expect(origin.CustomOriginConfig.OriginReadTimeout).toBe(60);
  expect(
    site.byId(origin.OriginAccessControlId.split(".")[0]).OriginAccessControlConfig,
  ).toMatchObject({
    OriginAccessControlOriginType: "lambda",
    SigningBehavior: "always",
  });
  expect(
    site
      .all("Lambda::Permission")
      .map(({ Action }) => Action)
      .sort(),
  ).toEqual(["lambda:InvokeFunction", "lambda:InvokeFunctionUrl"]);
});

test("a streamed route cannot be for members, whose token would never arrive", () => {
  expect(() => siteWithStream("member")).toThrow("POST /api/stream must be public");
});

test.each(["au.anthropic.claude-haiku-5-5", "global.anthropic.claude-haiku-4-5-20251001-v1:0"])(
  "the model grant follows the setting %s, and allows no other model",
  (id) => {
    const stack = newStack();
    const rights = new Rights(stack, parseSettings("dev", { model: { id } }), variables);
    const statements = resolve(stack.resolve(rights.callModel().map((each) => each.toJSON())));
    const call = { function: "chat", action: "bedrock:InvokeModelWithResponseStream" };
    const ask = (BEDROCK_MODEL_ID) =>
      refusal({ statements, variables: { BEDROCK_MODEL_ID } }, call);
    expect(ask(id)).toBeNull();
    expect(ask("au.anthropic.claude-sonnet-5-5")).toContain("can.callModel()");
  },
);
