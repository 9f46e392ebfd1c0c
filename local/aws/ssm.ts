import { join } from "node:path";
import { z } from "zod";
import { PARAMETERS, type ParameterName } from "#domain/deployment/environment.ts";
import { type Endpoint, json, readJson } from "#local/http.ts";
import { JsonFile } from "#local/json-file.ts";
import type { Service, StackContext } from "#local/service.ts";
import { awsError, operationOf } from "./protocol.ts";

const PREFIX = "/verandah/local";

const requestSchema = z.object({
  Name: z.string(),
  Value: z.string().default(""),
  Overwrite: z.boolean().default(false),
});

export type ParameterStore = Service & {
  set: (name: ParameterName, value: string) => void;
};

export function startParameterStore({ settings, origin, calls }: StackContext): ParameterStore {
  const file = new JsonFile<Record<string, string | undefined>>(
    join(settings.DATA_DIR, "parameters.json"),
    {},
  );

  function write(path: string, value: string | undefined): void {
    file.value[path] = value;
    file.save();
  }

  const answer: Endpoint = async ({ request }) => {
    const operation = operationOf(request);
    const { Name, Value, Overwrite } = await readJson(request, requestSchema);
    calls.record(request, {
      action: `ssm:${operation}`,
      parameter: Name.replace(`${PREFIX}/`, ""),
    });
    const stored = file.value[Name];
    if (operation === "PutParameter") {
      if (stored !== undefined && !Overwrite)
        return awsError("ParameterAlreadyExists", `${Name} exists.`);
      write(Name, Value);
      return json({ Version: 1 });
    }
    if (stored === undefined) return awsError("ParameterNotFound", `${Name} is not set.`);
    if (operation === "GetParameter") return json({ Parameter: { Name, Value: stored } });
    if (operation !== "DeleteParameter")
      return awsError("UnknownOperationException", `${operation} is not served locally.`);
    write(Name, undefined);
    return json({});
  };

  return {
    environment: { AWS_ENDPOINT_URL_SSM: `${origin}/_local/aws/ssm`, PARAMETER_PREFIX: PREFIX },
    endpoints: { "POST /_local/aws/ssm*": answer },
    set: (name, value) => write(`${PREFIX}/${PARAMETERS[name]}`, value),
  };
}
