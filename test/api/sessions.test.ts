import { decodeJwt } from "jose";
import { expect, test } from "vitest";
import { ok, stack } from "#test/support/api.ts";

const holding = (token) => stack.visitor({ authorization: `Bearer ${token}` });
const refresh = ({ tokens }) =>
  stack.cognito("GetTokensFromRefreshToken", { RefreshToken: tokens.RefreshToken });

test("signing out everywhere ends every earlier sign-in, and not the next", async () => {
  const [laptop, bystander] = [await stack.member(), await stack.member()];
  const draft = await laptop.createListing({ status: "draft" });
  const page = `/api/properties/${draft.id}`;
  const phone = await stack.member({ email: laptop.email });
  ok(await holding(phone.token).get(page));

  ok(await laptop.delete("/api/me/sessions"));
  const next = await stack.member({ email: laptop.email });
  ok(await next.get("/api/me"));
  ok(await holding(next.token).get(page));
  ok(await bystander.get("/api/me"));
  for (const device of [laptop, phone]) {
    expect((await device.get("/api/me")).status).toBe(401);
    expect((await device.delete("/api/me/sessions")).status).toBe(401);
    expect((await holding(device.token).get(page)).status).toBe(404);
    expect((await refresh(device)).body.__type).toBe("NotAuthorizedException");
    const { AccessToken } = device.tokens;
    expect((await stack.cognito("GetUser", { AccessToken })).body.message).toContain("revoked");
  }

  const { IdToken } = ok(await refresh(bystander)).AuthenticationResult;
  const [before, after] = [bystander.token, IdToken].map(decodeJwt);
  expect(after.iat).toBeGreaterThan(before.iat);
  expect(after.auth_time).toBe(before.auth_time);
});

test("a sign-out that fails half-way can be sent again", async () => {
  const member = await stack.member();
  ok(await member.get("/api/me"));
  await stack.faults({ failWrite: { nth: 1, partition: "USER#" } });
  expect((await member.delete("/api/me/sessions")).status).toBeGreaterThanOrEqual(500);
  ok(await member.delete("/api/me/sessions"));
  expect((await member.get("/api/me")).status).toBe(401);
});
