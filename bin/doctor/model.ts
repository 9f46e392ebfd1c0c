import { BedrockRuntimeClient, ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { type Finding, pass } from "#bin/findings.ts";
import type { Settings } from "#lib/settings.ts";
import { CLIENT } from "./clients.ts";

/** Only a real call shows that a model is activated. This one is a few tokens long. */
export async function checkModel({ model }: Settings): Promise<Finding> {
  const bedrock = new BedrockRuntimeClient(CLIENT);
  const command = new ConverseStreamCommand({
    modelId: model.id,
    messages: [{ role: "user", content: [{ text: "Say OK." }] }],
    inferenceConfig: { maxTokens: 16 },
  });
  try {
    // Over HTTP/2, only a signal also covers the connection and the whole stream.
    const abortSignal = AbortSignal.timeout(CLIENT.requestHandler.requestTimeout);
    const { stream = [] } = await bedrock.send(command, { abortSignal });
    for await (const event of stream) if (event.messageStop) return pass(`${model.id} answers`);
    throw new Error(`The answer of ${model.id} ended early`);
  } finally {
    bedrock.destroy();
  }
}
