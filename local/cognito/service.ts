import type { IncomingMessage } from "node:http";
import { CognitoError, UnsupportedError } from "cognito-local/lib/errors.js";
import { z } from "zod";
import { ADMIN_GROUP } from "#domain/people/member.ts";
import { awsError, operationOf } from "#local/aws/protocol.ts";
import { json, Refusal, type Reply, readJson } from "#local/http.ts";
import type { Inbox } from "#local/inbox.ts";
import type { Service, StackContext } from "#local/service.ts";
import { inputSchema } from "./input.ts";
import { type NewMember, newMemberSchema, type SignedInMember, signInMember } from "./members.ts";
import { cognitoOperations } from "./operations.ts";
import { openPool } from "./pool.ts";
import { CLIENT_ID, TokenIssuer, USER_POOL_ID } from "./tokens.ts";

export type Cognito = Service & {
  url: string;
  issuer: TokenIssuer;
  hasMember: (email: string) => Promise<boolean>;
  signIn: (member: NewMember) => Promise<SignedInMember>;
};

function corsHeaders({ headers }: IncomingMessage): Reply["headers"] {
  return {
    "access-control-allow-origin": headers.origin ?? "*",
    "access-control-allow-headers": headers["access-control-request-headers"] ?? "*",
    "access-control-expose-headers": "x-amzn-errortype, date",
  };
}

function datesAsSeconds(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  return original instanceof Date ? Math.floor(original.getTime() / 1000) : value;
}

export async function startCognito(
  { settings, origin, calls }: StackContext,
  inbox: Inbox,
): Promise<Cognito> {
  const url = `${origin}/_local/aws/cognito`;
  const issuer = new TokenIssuer(`${url}/${USER_POOL_ID}`, settings.DATA_DIR);
  const pool = openPool(settings.DATA_DIR, issuer, inbox);
  const operate = cognitoOperations(pool, issuer);
  const group = { UserPoolId: USER_POOL_ID, GroupName: ADMIN_GROUP };
  await pool.run("GetGroup", group).catch(() => pool.run("CreateGroup", group));

  async function answer(request: IncomingMessage): Promise<Reply> {
    const operation = operationOf(request);
    calls.record(request, { action: `cognito-idp:${operation}` });
    try {
      const output = await operate(operation, await readJson(request, inputSchema));
      const headers = { "content-type": "application/x-amz-json-1.1" };
      return { status: 200, headers, body: JSON.stringify(output, datesAsSeconds) };
    } catch (error) {
      if (error instanceof CognitoError) return awsError(error.code, error.message);
      if (error instanceof Refusal || error instanceof UnsupportedError) {
        return awsError("InvalidParameterException", error.message);
      }
      throw error;
    }
  }

  async function signIn(member: NewMember): Promise<SignedInMember> {
    const signedIn = await signInMember(pool, member);
    if (!signedIn) throw new Refusal(404, `No confirmed account has the address ${member.email}.`);
    return signedIn;
  }

  return {
    url,
    issuer,
    hasMember: async (email) => (await pool.find(email)) !== null,
    signIn,
    environment: {
      AWS_ENDPOINT_URL_COGNITO_IDENTITY_PROVIDER: url,
      USER_POOL_ID,
      USER_POOL_CLIENT_ID: CLIENT_ID,
      TOKEN_ISSUER: issuer.url,
    },
    endpoints: {
      "GET /_local/aws/cognito/*": () => json(issuer.keySet),
      "OPTIONS /_local/aws/cognito*": ({ request }) => ({
        status: 204,
        headers: corsHeaders(request),
      }),
      "POST /_local/aws/cognito*": async ({ request }) => {
        const reply = await answer(request);
        return { ...reply, headers: { ...reply.headers, ...corsHeaders(request) } };
      },
      "POST /_local/members": async ({ request }) =>
        json(await signIn(await readJson(request, newMemberSchema))),
      "POST /_local/tokens": async ({ request }) =>
        json({ token: await issuer.sign(await readJson(request, z.looseObject({}))) }),
    },
  };
}
