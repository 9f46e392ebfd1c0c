import { BedrockRuntimeClient, ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { expect, test } from "vitest";
import { ok, ownStack, stack } from "#test/support/api.ts";
import { ask, modelRequests } from "#test/support/chat.ts";

const bedrock = new BedrockRuntimeClient({});
const user = (...content) => ({ role: "user", content });
const assistant = (...content) => ({ role: "assistant", content });
const hi = { text: "Hi" };
const use = { toolUse: { toolUseId: "a", name: "search", input: {} } };
const result = (content) => ({ toolResult: { toolUseId: "a", content: [content] } });
const toolConfig = {
  tools: [{ toolSpec: { name: "search", inputSchema: { json: { type: "object" } } } }],
};
const send = (input) => bedrock.send(new ConverseStreamCommand({ modelId: "a.b.c:0", ...input }));

test.each([
  ["must start with a user", { messages: [assistant(hi), user(hi)] }],
  ["must end with a user", { messages: [user(hi), assistant(hi)] }],
  ["must alternate", { messages: [user(hi), user(hi)] }],
  ["is blank", { messages: [user({ text: " " })] }],
  ["is empty", { messages: [user()] }],
  ["toolConfig field must be defined", { messages: [user(hi), assistant(use), user(result(hi))] }],
  ["Expected one toolResult", { toolConfig, messages: [user(hi), assistant(use), user(hi)] }],
  ["JSON object", { toolConfig, messages: [user(hi), assistant(use), user(result({ json: [] }))] }],
  ["temperature", { messages: [user(hi)], inferenceConfig: { temperature: 1 } }],
])("the SDK is refused as by Bedrock: %s", async (message, input) => {
  await expect(send(input)).rejects.toMatchObject({
    name: "ValidationException",
    message: expect.stringContaining(message),
  });
});

test("tool input arrives in fragments that are not JSON alone", async () => {
  await stack.faults({
    bedrock: { script: [{ tools: [{ name: "search", input: { beds: 3 } }] }] },
  });
  const fragments = [];
  for await (const event of (await send({ toolConfig, messages: [user(hi)] })).stream) {
    if (event.contentBlockDelta) fragments.push(event.contentBlockDelta.delta.toolUse.input);
  }
  expect(fragments).toEqual(['{"beds"', ":3}"]);
});

test("with BEDROCK_MODEL_ID, calls are passed on, here to another stack's server", async () => {
  const own = await ownStack({
    BEDROCK_MODEL_ID: "au.example.model-v1:0",
    AWS_ENDPOINT_URL_BEDROCK_RUNTIME: stack.environment.AWS_ENDPOINT_URL_BEDROCK_RUNTIME,
    AWS_ACCESS_KEY_ID: "local",
    AWS_SECRET_ACCESS_KEY: "local",
    AWS_EC2_METADATA_DISABLED: "true",
  });
  expect(ok(await own.visitor().get("/config.json")).offlineAssistant).toBe(false);
  const tools = [{ name: "work_out_repayments", input: { price: 500_000 } }];
  await stack.faults({ bedrock: { script: [{ reasoning: "So", tools }, { text: "Passed on" }] } });
  expect((await ask(own.visitor(), "Hello")).reply).toBe("Passed on");
  expect((await modelRequests(stack))[0]).toEqual((await modelRequests(own))[0]);

  await stack.faults({ bedrock: { fail: "throttled" } });
  expect((await ask(own.visitor(), "Hello")).status).toBe(503);
});
