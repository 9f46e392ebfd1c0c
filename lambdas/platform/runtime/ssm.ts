import { GetParameterCommand, ParameterNotFound, SSMClient } from "@aws-sdk/client-ssm";
import { PARAMETERS, type ParameterName } from "#domain/deployment/environment.ts";
import { environment } from "./environment.ts";
import { awsPatience } from "./timeouts.ts";

const ssm = new SSMClient(awsPatience("ssm"));

export async function fetchParameter(name: ParameterName): Promise<string | null> {
  const Name = `${environment.PARAMETER_PREFIX}/${PARAMETERS[name]}`;
  try {
    const { Parameter } = await ssm.send(new GetParameterCommand({ Name, WithDecryption: true }));
    return Parameter?.Value ?? null;
  } catch (error) {
    if (error instanceof ParameterNotFound) return null;
    throw error;
  }
}
