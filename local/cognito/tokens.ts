import {
  createHash,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
  randomUUID,
} from "node:crypto";
import { join } from "node:path";
import type { User } from "cognito-local/lib/services/userPoolService.js";
import { type JWTPayload, jwtVerify, SignJWT } from "jose";
import { JsonFile } from "#local/json-file.ts";

export const USER_POOL_ID = "ap-southeast-2_local";
export const CLIENT_ID = "verandahlocalclient";

const HEADER = { alg: "RS256", kid: "local" };
const LIFETIME_SECONDS = 3600;

export type Tokens = {
  IdToken: string;
  AccessToken: string;
  RefreshToken: string;
  ExpiresIn: number;
};

/** Every token of one sign-in carries this as its `origin_jti`. */
export function originOf(refreshToken: string): string {
  return createHash("sha256").update(refreshToken).digest("hex");
}

/** Signs tokens with a key kept in the data directory, because cognito-local's key is public. */
export class TokenIssuer {
  readonly url: string;
  readonly #privateKey: KeyObject;
  readonly #publicKey: KeyObject;

  constructor(url: string, dataDir: string) {
    const file = new JsonFile<{ pem?: string }>(join(dataDir, "signing-key.json"), {});
    if (!file.value.pem) {
      const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
      file.value.pem = privateKey.export({ type: "pkcs8", format: "pem" }).toString();
      file.save();
    }
    this.url = url;
    this.#privateKey = createPrivateKey(file.value.pem);
    this.#publicKey = createPublicKey(this.#privateKey);
  }

  get keySet(): object {
    return { keys: [{ ...this.#publicKey.export({ format: "jwk" }), ...HEADER, use: "sig" }] };
  }

  sign(claims: JWTPayload): Promise<string> {
    return new SignJWT(claims).setProtectedHeader(HEADER).sign(this.#privateKey);
  }

  /** Null unless this pool issued the token to its client, and it is still valid. */
  async verify(token: string): Promise<JWTPayload | null> {
    const verified = await jwtVerify(token, this.#publicKey, { issuer: this.url }).catch(
      () => null,
    );
    const claims = verified?.payload;
    return claims && (claims.aud ?? claims.client_id) === CLIENT_ID ? claims : null;
  }

  /** Called by cognito-local at each sign-in and refresh. */
  async generate(
    context: { refreshToken?: string },
    user: User,
    groups: string[],
  ): Promise<Tokens> {
    const attributes = Object.fromEntries(user.Attributes.map(({ Name, Value }) => [Name, Value]));
    const now = Math.floor(Date.now() / 1000);
    // A refresh keeps the time of the sign-in, so the refresh token ends with it.
    const RefreshToken = context.refreshToken ?? `${randomUUID()}.${now}`;
    const shared = {
      sub: attributes.sub,
      iss: this.url,
      iat: now,
      auth_time: Number(RefreshToken.split(".")[1] ?? now),
      exp: now + LIFETIME_SECONDS,
      origin_jti: originOf(RefreshToken),
      ...(groups.length > 0 && { "cognito:groups": groups }),
    };
    return {
      IdToken: await this.sign({
        ...attributes,
        ...shared,
        token_use: "id",
        aud: CLIENT_ID,
        "cognito:username": user.Username,
        email_verified: attributes.email_verified === "true",
      }),
      AccessToken: await this.sign({
        ...shared,
        token_use: "access",
        client_id: CLIENT_ID,
        username: user.Username,
        scope: "aws.cognito.signin.user.admin",
      }),
      RefreshToken,
      ExpiresIn: LIFETIME_SECONDS,
    };
  }
}
