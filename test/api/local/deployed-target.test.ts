import { createServer } from "node:http";
import { devNull } from "node:os";
import { afterAll, expect, test } from "vitest";
import { close, listen } from "#local/http.ts";
import { stack } from "#test/support/api.ts";
import { runCommand } from "#test/support/stack.ts";

// Lambda's GetFunctionConfiguration, for an account whose staging is the shared local stack.
const lambda = createServer(({ url }, response) => {
  if (url.includes("/functions/verandah-staging-jobs/configuration")) {
    response.end(JSON.stringify({ Environment: { Variables: stack.environment } }));
  } else {
    response.writeHead(404, { "x-amzn-errortype": "ResourceNotFoundException" }).end("{}");
  }
});
const account = {
  AWS_ENDPOINT_URL: await listen(lambda),
  AWS_ACCESS_KEY_ID: "dummy",
  AWS_SECRET_ACCESS_KEY: "dummy",
  AWS_CONFIG_FILE: devNull,
  AWS_SHARED_CREDENTIALS_FILE: devNull,
};
afterAll(() => close(lambda));

test("--env takes its settings from that environment's jobs function", async () => {
  const { code, stdout } = await runCommand(["jobs", "run", "mail", "--env", "staging"], account);
  expect([code, JSON.parse(stdout).job]).toEqual([0, "mail"]);
});

test("an environment that is not deployed is named", async () => {
  expect(await runCommand(["jobs", "run", "mail", "--env", "prod"], account)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The settings of verandah-prod-jobs .* prod is deployed/),
  });
});
