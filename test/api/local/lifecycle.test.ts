import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { enquiryFields, listingFields, ok, ownStack } from "#test/support/api.ts";
import { runCommand } from "#test/support/stack.ts";
import { uploadPhoto } from "#test/support/uploads.ts";

const stack = await ownStack({ DEMO_DATA: "true" });

async function signInWithPassword(USERNAME, PASSWORD) {
  const { AuthenticationResult } = ok(
    await stack.cognito("InitiateAuth", {
      AuthFlow: "USER_PASSWORD_AUTH",
      AuthParameters: { USERNAME, PASSWORD },
    }),
  );
  return stack.visitor({ authorization: `Bearer ${AuthenticationResult.IdToken}` });
}

test("a first start prints a demo member, who owns the demo listings", async () => {
  const [, email, password] = /Sign in +(\S+) with the password (\S+)/.exec(stack.output);
  const demo = await signInWithPassword(email, password);
  expect(ok(await demo.get("/api/me/summary")).listings).toBe(265);
});

test("a port or a data directory in use, or a bad setting, is named", async () => {
  const start = (settings) => runCommand(["start"], { ...stack.settings, ...settings });
  const { port } = new URL(stack.url);
  const answers = await Promise.all([
    start({ PORT: port, DATA_DIR: join(stack.settings.DATA_DIR, "other") }),
    start({}),
    start({ PORT: "web" }),
  ]);
  expect(answers).toMatchObject([
    { code: 1, stderr: expect.stringMatching(`^Port ${port} is in use`) },
    { code: 1, stderr: expect.stringMatching(`is in use by the stack at .*:${port}`) },
    { code: 1, stderr: "PORT must be a whole number from 0 to 65535.\n" },
  ]);
  ok(await stack.visitor().get("/api/health"));
});

test("accounts, listings, photos, enquiries and mail survive kill -9", async () => {
  const member = await stack.member();
  const photo = await uploadPhoto(member);
  // The kill then comes between a write and its index updates.
  await stack.faults({ indexLagMs: 600_000 });
  const listing = await member.createListing({ images: [photo] });
  ok(await stack.visitor().post(`/api/properties/${listing.id}/enquiries`, enquiryFields()));

  await stack.restart("SIGKILL");

  const again = await signInWithPassword(member.email, member.password);
  expect(ok(await again.get("/api/me/properties")).items).toEqual([listing]);
  expect(ok(await again.get("/api/me/enquiries")).items).toHaveLength(1);
  expect((await again.get(photo)).headers.get("content-type")).toBe("image/jpeg");
  expect(await stack.mail(member.email)).toHaveLength(1);
});

test("a demo member whose account is gone is back, with the listings, at the next start", async () => {
  const email = "demo@verandah.test";
  ok(await stack.cognito("AdminDeleteUser", { Username: email }));
  await stack.restart("SIGTERM");
  const demo = await signInWithPassword(email, "kia-ora-verandah");
  expect(ok(await demo.get("/api/me/summary")).listings).toBe(265);
});

describe("commands", () => {
  const as = ["--as", "tester@example.test"];

  test("use the running stack's data, and the same data once it has stopped", async () => {
    const created = await stack.command(
      ["invoke", "POST", "/api/me/properties", ...as, "--body", "-"],
      JSON.stringify(listingFields()),
    );
    expect(created).toMatchObject({ code: 0, stderr: "HTTP 201\n" });

    expect(await stack.halt("SIGINT")).toBe(0);
    await expect(fetch(stack.environment.AWS_ENDPOINT_URL_S3)).rejects.toThrow();

    const listed = await stack.command(["invoke", "get", "/api/me/properties", ...as]);
    expect(JSON.parse(listed.stdout).items).toEqual([JSON.parse(created.stdout)]);
    expect(JSON.parse((await stack.command(["jobs", "run", "mail"])).stdout).job).toBe("mail");
  });

  test.each([
    [["GET", "/api/nothing"], "There is no route for GET /api/nothing."],
    [["GET", "/api/me"], "GET /api/me needs a member. Add --as EMAIL."],
    [["PUT", "/api/me", ...as, "--body", "absent.json"], "absent.json cannot be read (ENOENT)."],
  ])("invoke %j says what is wrong", async (args, message) => {
    expect(await stack.command(["invoke", ...args])).toMatchObject({
      code: 1,
      stderr: `${message}\n`,
    });
  });
});
