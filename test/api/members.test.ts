import { expect, test } from "vitest";
import { ok, stack } from "#test/support/api.ts";

test("a profile is made on first use from what sign-up left, even by requests that race", async () => {
  const details = {
    full_name: "Test Agent",
    phone: "(09) 555-0199",
    account_type: "real_estate_agent",
  };
  const member = await stack.member(details);
  const [first, second] = await Promise.all([member.get("/api/me"), member.get("/api/me")]);
  expect(first.body).toMatchObject({
    ...details,
    id: member.id,
    email: member.email,
    is_admin: false,
  });
  expect(second.body).toEqual(first.body);
});

test("sign-up details that do not parse give a plain profile", async () => {
  const member = await stack.member({ account_type: "admin", website: "javascript:alert(1)" });
  expect(ok(await member.get("/api/me"))).toMatchObject({
    account_type: "private_seller",
    website: null,
    is_admin: false,
  });
});

test("only the Cognito group makes an administrator", async () => {
  const member = await stack.member();
  const edited = ok(
    await member.put("/api/me", { is_admin: true, id: "other", email: "other@example.test" }),
  );
  expect(edited).toMatchObject({ is_admin: false, id: member.id, email: member.email });
  expect(ok(await (await stack.admin()).get("/api/me")).is_admin).toBe(true);
});

test("an agent's details reach the listings that they already have", async () => {
  const agent = await stack.member();
  const { id, version } = await agent.createListing();
  const agency = { company: "Example Realty", license_number: "10000000" };
  ok(await agent.put("/api/me", { account_type: "real_estate_agent", ...agency }));
  expect(ok(await stack.visitor().get(`/api/properties/${id}`))).toMatchObject({
    agency,
    seller: agency,
  });
  expect(ok(await agent.get(`/api/me/properties/${id}`)).version).toBe(version);
});
