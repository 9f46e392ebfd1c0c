import { BedrockRuntimeClient, ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import type { Settings } from "#local/settings.ts";
import { UserError } from "#local/user-error.ts";
import type { Model } from "./stand-in.ts";

/** Passes calls on to the real Bedrock, so that the developer's credentials reach no function. */
export async function realModel({ given }: Settings): Promise<Model> {
  process.env.AWS_EC2_METADATA_DISABLED ??= "true";
  const client = new BedrockRuntimeClient({
    region: given.AWS_REGION || "ap-southeast-2",
    endpoint: given.AWS_ENDPOINT_URL_BEDROCK_RUNTIME || undefined,
    ignoreConfiguredEndpointUrls: true,
    // The function's own client retries.
    maxAttempts: 1,
  });
  await client.config.credentials().catch(({ message }: Error) => {
    throw new UserError(
      `BEDROCK_MODEL_ID is set, but there are no AWS credentials (${message}). Set AWS_PROFILE, or unset BEDROCK_MODEL_ID to use the offline assistant.`,
    );
  });

  return async function* (modelId, body, abortSignal) {
    const input = JSON.parse(body, (key, value) =>
      key === "redactedContent" ? Buffer.from(value, "base64") : value,
    );
    const command = new ConverseStreamCommand({ ...input, modelId });
    yield* (await client.send(command, { abortSignal })).stream ?? [];
  };
}
