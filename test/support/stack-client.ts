import { PARAMETERS } from "#domain/deployment/environment.ts";
import { client, ok, request } from "./http.ts";
import { listingFields } from "./samples.ts";

/** A running stack, as tests drive it. `docs/testing.md` lists what it offers. */
export class StackClient {
  url = "";
  /** The variables that its functions see. */
  environment = {};
  #local = client(() => this.url);

  async connect(url) {
    this.url = url;
    this.environment = ok(await this.#local.get("/_local/stack")).environment;
    return this;
  }

  visitor(headers = {}) {
    return client(
      () => this.url,
      () => headers,
    );
  }

  /** Signs a member in, creating the account if need be. `details` are the sign-up form's fields. */
  async member({ email, password, admin, ...details } = {}) {
    const account = ok(
      await this.#local.post("/_local/members", {
        email,
        password,
        admin,
        details: { full_name: "Test Seller", account_type: "private_seller", ...details },
      }),
    );
    const token = account.tokens.IdToken;
    const caller = this.visitor({ authorization: `Bearer ${token}` });
    const createListing = async (fields) =>
      ok(await caller.post("/api/me/properties", listingFields(fields)));
    return { ...caller, ...account, token, createListing };
  }

  admin(options = {}) {
    return this.member({ ...options, admin: true });
  }

  /** A copy of `token` with some claims changed, signed by the pool. */
  async reissue(token, changes) {
    const claims = JSON.parse(Buffer.from(token.split(".")[1], "base64url").toString());
    return ok(await this.#local.post("/_local/tokens", { ...claims, ...changes })).token;
  }

  /** Newest first. */
  async mail(to = "") {
    return ok(await this.#local.get(`/_local/mail.json?to=${encodeURIComponent(to)}`)).items;
  }

  /** The last sign-up or password reset code sent to an address. */
  async code(to) {
    return (await this.mail(to)).map(({ text }) => /code is (\d{6})/.exec(text)?.[1]).find(Boolean);
  }

  async runJob(name) {
    return ok(await this.#local.post(`/_local/jobs/${name}`));
  }

  /** Replaces the active faults, or clears them. Lagging indexes catch up first. */
  async faults(faults = {}) {
    ok(await this.#local.put("/_local/faults", faults));
  }

  /** The AWS calls that functions make while `action` runs. */
  async callsDuring(action) {
    await this.#local.delete("/_local/calls");
    await action();
    return ok(await this.#local.get("/_local/calls")).items;
  }

  /** Drops every function instance, and with it every cache. */
  async coldStart() {
    ok(await this.#local.delete("/_local/instances"));
  }

  /** Sets one of `PARAMETERS`, with a cold start so that it takes effect at once. */
  async setParameter(name, Value) {
    const Name = `${this.environment.PARAMETER_PREFIX}/${PARAMETERS[name]}`;
    const headers = { "x-amz-target": "AmazonSSM.PutParameter" };
    ok(
      await request("POST", this.environment.AWS_ENDPOINT_URL_SSM, {
        headers,
        body: { Name, Value, Overwrite: true },
      }),
    );
    await this.coldStart();
  }

  /** One Cognito operation, as the web app or an operator would send it. */
  cognito(operation, input) {
    const { USER_POOL_CLIENT_ID: ClientId, USER_POOL_ID: UserPoolId } = this.environment;
    return request("POST", this.environment.AWS_ENDPOINT_URL_COGNITO_IDENTITY_PROVIDER, {
      headers: { "x-amz-target": `AWSCognitoIdentityProviderService.${operation}` },
      body: { ClientId, UserPoolId, ...input },
    });
  }
}
