import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { fromRoot } from "#lib/paths.ts";
import { deployments, full } from "./support/deployments.ts";
import { refusal } from "./support/iam.ts";

test.skipIf(process.platform === "win32").each([
  ["required_reviewers", "", 0],
  ["branch_policy", "prod", 0],
  ["branch_policy", "", 1],
  ["", "staging", 1],
])(
  "with the rules '%s' and the confirmation '%s', prod's gate exits with %i",
  (rules, typed, code) => {
    // A shell function answers in place of GitHub.
    const script = 'gh() { echo "$RULES"; }; source .github/may-deploy-prod.sh';
    const env = {
      PATH: process.env.PATH,
      GITHUB_REPOSITORY: "a/b",
      RULES: rules,
      CONFIRMATION: typed,
    };
    expect(spawnSync("bash", ["--norc", "-c", script], { cwd: fromRoot(), env }).status).toBe(code);
  },
);

test.skipIf(process.platform === "win32").each([
  [{}, 0, ""],
  [{ STAGE: "uncommitted" }, 1, "Commit environments/uncommitted.json"],
  [{ SMOKE_EMAIL: "" }, 1, "the variable SMOKE_EMAIL"],
  [{ SMOKE_PASSWORD: "" }, 1, "the secret SMOKE_PASSWORD"],
])("with %j, the check before a deploy exits with %i", (changes, status, message) => {
  const ready = { STAGE: "example", SMOKE_EMAIL: "smoke@example.test", SMOKE_PASSWORD: "secret" };
  const env = { PATH: process.env.PATH, ...ready, ...changes };
  const options = { cwd: fromRoot(), env, encoding: "utf8" };
  const result = spawnSync("bash", ["--norc", ".github/has-what-deploys-need.sh"], options);
  expect(result).toMatchObject({ status, stdout: expect.stringContaining(message) });
});

test.each(deployments.filter(({ deployer }) => deployer))(
  "$label lets the deploy role migrate the table that the functions use, and delete nothing",
  ({ deployer, lambda }) => {
    const statements = deployer.one("IAM::Policy").PolicyDocument.Statement;
    const role = { statements, variables: lambda("jobs").Environment.Variables };
    const allows = (action) => refusal(role, { action, target: "jobs" }) === null;
    const needed = ["Scan", "GetItem", "PutItem", "UpdateItem"].map((verb) => `dynamodb:${verb}`);
    expect([...needed, "lambda:GetFunctionConfiguration"].filter((it) => !allows(it))).toEqual([]);
    expect(["dynamodb:DeleteItem", "lambda:InvokeFunction"].filter(allows)).toEqual([]);
  },
);

test("only the repository's prod environment can take the prod deploy role", () => {
  const [trust] = full.deployer.one("IAM::Role").AssumeRolePolicyDocument.Statement;
  expect(trust.Condition).toEqual({
    StringEquals: { "token.actions.githubusercontent.com:aud": "sts.amazonaws.com" },
    StringLike: {
      "token.actions.githubusercontent.com:sub": [
        "repo:example/verandah:environment:prod",
        "repo:example@*/verandah@*:environment:prod",
      ],
    },
  });
});
