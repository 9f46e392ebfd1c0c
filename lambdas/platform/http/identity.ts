import { JwtVerifier } from "aws-jwt-verify";
import { SimpleJwksCache } from "aws-jwt-verify/jwk";
import { z } from "zod";
import { ADMIN_GROUP, SIGN_UP_ATTRIBUTE } from "#domain/people/member.ts";
import { SECOND_MS } from "#domain/time/duration.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";

export type Identity = {
  id: string;
  email: string;
  isAdmin: boolean;
  /** When the password was given, rounded down to the second. A refresh does not move it. */
  signedInAt: string;
  signUpDetails?: string;
};

// The authorizer passes every claim as text, with a list as "[a b]". A token itself holds JSON.
const claimsSchema = z.object({
  sub: z.string(),
  token_use: z.literal("id"),
  auth_time: z.coerce.number().default(0),
  email: z.string(),
  email_verified: z.literal([true, "true"]),
  "cognito:groups": z
    .union([z.array(z.string()), z.string().transform((list) => list.split(/[[\]\s]+/))])
    .default([]),
  [SIGN_UP_ATTRIBUTE]: z.string().optional(),
});

/** Null unless these are the claims of an ID token with a verified address. */
export function identityFromClaims(claims: unknown): Identity | null {
  const { data } = claimsSchema.safeParse(claims);
  if (!data) return null;
  return {
    id: data.sub,
    email: data.email.toLowerCase(),
    isAdmin: data["cognito:groups"].includes(ADMIN_GROUP),
    signedInAt: new Date(data.auth_time * SECOND_MS).toISOString(),
    signUpDetails: data[SIGN_UP_ATTRIBUTE],
  };
}

async function fetchKeys(uri: string): Promise<ArrayBuffer> {
  const response = await fetch(uri, { signal: AbortSignal.timeout(3000) });
  return response.arrayBuffer();
}

const verifier = JwtVerifier.create(
  { issuer: environment.TOKEN_ISSUER, audience: environment.USER_POOL_CLIENT_ID },
  { jwksCache: new SimpleJwksCache({ fetcher: { fetch: fetchKeys } }) },
);

/** For public routes, which have no authorizer. A bad token counts as none. */
export async function identityFromHeader(
  authorization: string | undefined,
): Promise<Identity | null> {
  if (!authorization) return null;
  const claims = await verifier.verify(authorization.replace(/^Bearer /i, "")).catch(() => null);
  return identityFromClaims(claims);
}
