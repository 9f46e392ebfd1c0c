import { existsSync, readFileSync } from "node:fs";
import { Template } from "aws-cdk-lib/assertions";
import { describe, expect, test } from "vitest";
import { currentCommit } from "#lib/build/release.ts";
import { fromRoot } from "#lib/paths.ts";
import { deployments, full } from "./support/deployments.ts";

const runbook = readFileSync(fromRoot("docs/runbook.md"), "utf8");

describe.each(deployments)("$label", ({ app, stacks, settings }) => {
  test("no stack has a warning or a dependency cycle, or nears a CloudFormation limit", () => {
    for (const { template, warnings } of stacks) {
      expect(warnings).toEqual([]);
      expect(() => Template.fromJSON(template)).not.toThrow();
      expect(Object.keys(template.Resources).length).toBeLessThan(400);
    }
  });

  test("every alarm links to its own runbook entry, and publishes to the topic", () => {
    const alarms = app.all("CloudWatch::Alarm");
    expect(alarms).toHaveLength(settings.mail ? 10 : 7);
    for (const { AlarmName, AlarmDescription, AlarmActions, Metrics = [] } of alarms) {
      const name = AlarmName.replace(`verandah-${settings.stage}-`, "");
      expect(AlarmDescription).toMatch(new RegExp(`docs/runbook\\.md#${name}$`));
      expect(runbook).toContain(`\n### ${name}\n`);
      expect(AlarmActions).toEqual([app.one("SNS::Topic").id]);
      expect(Metrics.filter(({ MetricStat }) => MetricStat).length).toBeLessThanOrEqual(10);
    }
  });

  test("CloudWatch may publish to the topic, which writes to the alarm address", () => {
    expect(app.one("SNS::TopicPolicy").PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({
        Effect: "Allow",
        Principal: { Service: "cloudwatch.amazonaws.com" },
      }),
    );
    const addresses = app.all("SNS::Subscription").map(({ Endpoint }) => Endpoint);
    expect(addresses).toEqual(settings.alarmEmail ? [settings.alarmEmail] : []);
  });

  test("the dashboard shows every alarm", () => {
    const { widgets } = JSON.parse(app.one("CloudWatch::Dashboard").DashboardBody);
    expect(widgets[0].properties.alarms).toEqual(
      app.all("CloudWatch::Alarm").map(({ id }) => `${id}.Arn`),
    );
  });
});

test.skipIf(!existsSync(fromRoot(".git")))(
  "a release names its whole commit, as smoke expects",
  () => {
    expect(currentCommit()).toMatch(/^[0-9a-f]{40}(-dirty)?$/);
  },
);

test("the budget warns the alarm address", () => {
  const { Budget, NotificationsWithSubscribers } = full.app.one("Budgets::Budget");
  expect(Budget.BudgetLimit).toEqual({ Amount: 100, Unit: "USD" });
  expect(NotificationsWithSubscribers[0].Subscribers[0].Address).toBe("ops@example.co.nz");
});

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
