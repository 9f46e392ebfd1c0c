import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectSampleMembers } from "#test/backups/read-back.ts";
import { ADMIN, fillSampleSite } from "#test/backups/sample-site.ts";
import { listingsOf, newAgency } from "#test/support/agencies.ts";
import { ok, ownStack } from "#test/support/api.ts";
import { summaryOf } from "#test/support/summary.ts";
import { rawTable } from "#test/support/table.ts";

test("a lost pool is made again from its daily backup, beside the table", async () => {
  const stack = await ownStack();
  const sample = await fillSampleSite(stack);
  const agent = await (await newAgency(stack)).addAgent();
  const agencyDraft = await agent.createListing({ status: "draft" });
  const [leaver, formerAdmin] = [await stack.member(), await stack.admin()];
  for (const member of [sample.disabled, leaver, formerAdmin]) ok(await member.get("/api/me"));
  await stack.runJob("accounts");

  ok(await leaver.delete("/api/me"));
  await stack.command(["admin", "revoke", formerAdmin.email]);
  const latecomer = await stack.member();
  await latecomer.createListing({ title: "From before", status: "draft" });

  await stack.halt();
  rmSync(join(stack.settings.DATA_DIR, "accounts.json"));
  await stack.start();
  await stack.runJob("accounts");
  const signedUpAgain = await stack.member({ email: latecomer.email });
  await signedUpAgain.createListing({ title: "From after", status: "draft" });

  const { stdout: list } = await stack.command(["accounts", "backups"]);
  expect(list).toMatch(/^\S+ {2}8 accounts of .*\n\S+ {2}0 accounts of .*\n$/);
  const restore = (name = list.split(" ")[0]) => stack.command(["accounts", "restore", name]);
  expect((await restore("monday")).stderr).toContain("There is no backup monday");
  const waitingMail = async () =>
    (await rawTable(stack).scan()).flatMap(({ kind, state, pk }) =>
      kind === "mail" && state === "pending" ? pk : [],
    );
  const waiting = await waitingMail();

  await stack.faults({ failWrite: { partition: "ORDER" } });
  expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringMatching(/again/) });
  expect((await stack.runJob("cleanup")).handled).toEqual({});
  await stack.faults();
  expect((await restore()).stdout).toContain(
    `Restored 8 accounts.\nAdministrators among them: ${ADMIN}\n`,
  );

  const table = JSON.stringify(await rawTable(stack).scan()).replace(/"first_id":"[^"]+"/g, "");
  for (const { id } of [...Object.values(sample), agent, formerAdmin, latecomer])
    expect(table).not.toContain(id);
  expect(waiting).not.toEqual([]);
  expect(await waitingMail()).toEqual(waiting);
  expect((await restore()).stdout).toBe("Restored 0 accounts.\n");

  expect((await stack.runJob("cleanup")).handled).not.toEqual({});
  await expectSampleMembers(stack);
  expect((await stack.cognito("AdminGetUser", { Username: leaver.email })).status).toBe(400);
  expect(await listingsOf(signedUpAgain)).toMatchObject([
    { title: "From after" },
    { title: "From before" },
  ]);
  expect(await summaryOf(signedUpAgain)).toMatchObject({ listings: 2 });
  const restored = await stack.member({ email: agent.email });
  expect(await listingsOf(restored)).toMatchObject([
    { id: agencyDraft.id, agent_ids: [restored.id] },
  ]);
});
