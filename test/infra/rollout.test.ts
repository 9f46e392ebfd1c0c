import { describe, expect, test } from "vitest";
import { FUNCTION_NAMES } from "#domain/deployment/functions.ts";
import { deployments } from "./support/deployments.ts";
import { roleOf } from "./support/iam.ts";

const isProd = ({ settings }) => settings.stage === "prod";

describe.each(deployments)("$label", (deployment) => {
  const { app, lambda, alias } = deployment;
  const aliases = FUNCTION_NAMES.map((name) => alias(name).id);

  test.each(FUNCTION_NAMES)("%s has an alias on a version of its own", (name) => {
    const { Name, FunctionVersion } = alias(name);
    expect(Name).toBe("live");
    expect(app.byId(FunctionVersion.split(".")[0]).FunctionName).toBe(lambda(name).id);
  });

  test("no service may invoke a function except through its alias", () => {
    const url = app.one("Lambda::Url");
    expect(url.Qualifier).toBe("live");
    for (const { FunctionName } of app.all("Lambda::Permission"))
      expect([...aliases, `${url.id}.FunctionArn`]).toContain(FunctionName);
  });

  test("no role may invoke a function except through its alias", () => {
    const invoked = app
      .all("IAM::Policy")
      .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
      .filter(({ Action }) => [Action].flat().includes("lambda:InvokeFunction"))
      .flatMap(({ Resource }) => Resource);
    expect(invoked).not.toEqual([]);
    expect(invoked.filter((arn) => !aliases.includes(arn) && !arn.endsWith(":live"))).toEqual([]);
    expect(roleOf(deployment, "jobs").variables).toMatchObject({
      JOBS_FUNCTION: `${lambda("jobs").FunctionName}:live`,
      IMAGES_FUNCTION: `${lambda("images").FunctionName}:live`,
    });
  });

  test("the API calls an alias only once it is allowed to", () => {
    for (const { IntegrationUri, DependsOn } of app.all("ApiGatewayV2::Integration")) {
      const allowed = DependsOn.map((id) => app.byId(id).FunctionName);
      expect(allowed).toContain(IntegrationUri);
    }
  });

  test("the new page is uploaded only once every alias has moved", () => {
    for (const { DependsOn } of app.all("Custom::CDKBucketDeployment"))
      expect(DependsOn).toEqual(expect.arrayContaining(aliases));
  });

  test("only prod moves its traffic through CodeDeploy", () => {
    expect(JSON.stringify(app.template).includes("CodeDeploy")).toBe(isProd(deployment));
  });
});

describe.each(deployments.filter(isProd))("$label", ({ app, isImmediate, lambda, alias }) => {
  test.each(FUNCTION_NAMES)(
    "%s moves a tenth a minute, and back at an error of its new version alone",
    (name) => {
      const { UpdatePolicy, FunctionVersion } = alias(name);
      const group = app.byId(UpdatePolicy.CodeDeployLambdaAliasUpdate.DeploymentGroupName);
      expect(group).toMatchObject({
        DeploymentConfigName: `CodeDeployDefault.Lambda${isImmediate ? "AllAtOnce" : "Linear10PercentEvery1Minute"}`,
        AlarmConfiguration: { Enabled: !isImmediate },
      });
      expect(group.AutoRollbackConfiguration.Events).toContain("DEPLOYMENT_STOP_ON_ALARM");

      const alarm = app.byId(group.AlarmConfiguration.Alarms[0].Name);
      expect(alarm).toMatchObject({ Threshold: 1, TreatMissingData: "notBreaching" });
      expect(alarm.AlarmName).toContain(FunctionVersion);
      const watched = alarm.Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []);
      expect(watched.map(({ MetricName }) => MetricName)).toEqual(["Errors", "ServerErrors"]);
      for (const { Dimensions } of watched) {
        expect(Dimensions.map(({ Value }) => Value)).toEqual(
          expect.arrayContaining([lambda(name).FunctionName, FunctionVersion]),
        );
      }
    },
  );
});
