import { createServer } from "node:http";
import { close, listen } from "#local/http.ts";
import { expect, test } from "#test/support/e2e.ts";
import { runCommand } from "#test/support/stack.ts";

// These need no browser. They are here because this suite's stack serves the built web app.

test("the smoke command passes a healthy site, and writes nothing of its data", async ({
  stack,
}) => {
  const calls = await stack.callsDuring(async () => {
    const { code, stdout } = await runCommand(["smoke", `${stack.url}/pricing`]);
    expect(stdout).toContain("0 warned, 0 failed");
    expect(code).toBe(0);
  });
  // A search that finds no catalogue asks for one, and counts that it has asked.
  const writes = calls.filter(({ action }) =>
    /dynamodb:(Put|Update|Delete|BatchWrite)/.test(action),
  );
  expect(
    writes.flatMap(({ leadingKeys }) => leadingKeys).filter((key) => !key.startsWith("RATE#")),
  ).toEqual([]);

  const stale = await runCommand(["smoke", stack.url, "--commit", "not-this"]);
  expect([stale.code, stale.stdout]).toEqual([
    1,
    expect.stringMatching(/FAIL +API .*not not-this/),
  ]);
});

test("the smoke command fails a site that answers everything with one page", async () => {
  const server = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<h1>Parked</h1>"),
  );
  const url = await listen(server);
  const { code, stdout } = await runCommand(["smoke", url]);
  await close(server);
  expect((await runCommand(["smoke", url])).stdout).toMatch(/skip +Web app +The home page did not/);
  expect(stdout).toMatch(/FAIL +API .*text\/html, not json/);
  expect(stdout).toMatch(/FAIL +Home page .*content-security-policy/);
  expect(code).toBe(1);
  expect((await runCommand(["smoke", "homes.example.test"])).stderr).toContain("https://");
});
