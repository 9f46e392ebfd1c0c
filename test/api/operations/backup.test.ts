import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SCHEMA_VERSION } from "#domain/deployment/table.ts";
import { DEMO_MEMBER } from "#local/demo.ts";
import { PACKAGE_ROOT } from "#local/paths.ts";
import { expectSampleSite } from "#test/backups/read-back.ts";
import { fillSampleSite, OLD_PASSWORD } from "#test/backups/sample-site.ts";
import { crmWith, listingsOf, newAgency } from "#test/support/agencies.ts";
import { ok, ownStack } from "#test/support/api.ts";
import { summaryOf } from "#test/support/summary.ts";
import { rawTable } from "#test/support/table.ts";

const SAMPLES = join(PACKAGE_ROOT, "test/backups");
const releases = readdirSync(SAMPLES).filter((name) => /^\d/.test(name));
const scratch = mkdtempSync(join(tmpdir(), "verandah-backups-"));
const backup = join(scratch, "backup");
const text = (folder, name) => readFileSync(join(folder, name), "utf8");
const refusal = (pattern) => ({ code: 1, stderr: expect.stringMatching(pattern) });

let source = null;
let members = {};
let team = {};

beforeAll(async () => {
  source = await ownStack();
  members = await fillSampleSite(source);
  const agency = await newAgency(source);
  team = { agent: await agency.addAgent(), key: (await agency.newKey()).key };
  team.draft = await team.agent.createListing({ status: "draft" });
  await source.faults({ throttleEvery: 2 });
  expect(await source.command(["backup", backup])).toMatchObject({ code: 0 });
  await source.faults();
});
afterAll(() => rmSync(scratch, { recursive: true }));

test("a throttled restore that is cut short and run again brings everything back under new ids", async () => {
  const target = await ownStack({ DEMO_DATA: "true" });
  await target.faults({ failWrite: { partition: "ORDER" } });
  expect(await target.command(["restore", backup])).toMatchObject(refusal(/same command again/));
  expect((await target.runJob("cleanup")).handled).toEqual({});

  await target.faults({ throttleEvery: 3, partialBatches: true });
  expect(await target.command(["restore", backup])).toMatchObject({ code: 0 });
  await target.faults();
  const { images } = await expectSampleSite(target);
  const [before, after] = await Promise.all(
    [source, target].map((each) => each.visitor().get(images[0])),
  );
  expect(after.bytes.equals(before.bytes)).toBe(true);
  expect((await target.cognito("AdminGetUser", { Username: DEMO_MEMBER.email })).status).toBe(400);
  expect(ok(await target.visitor().get("/api/properties?sort=newest")).total).toBe(2);
  expect((await target.command(["restore", backup])).stdout).toContain("Nothing was changed");

  const [, mailedToken] = /"link_token":"(\w{40})"/.exec(text(backup, "items.jsonl"));
  expect(ok(await target.visitor().post(`/api/unsubscribe/${mailedToken}`)).alerts_on).toBe(false);

  const agent = await target.member({ email: team.agent.email });
  expect(await listingsOf(agent)).toMatchObject([{ id: team.draft.id, agent_ids: [agent.id] }]);
  expect((await crmWith(target, team.key).post("")).status).toBe(202);

  const second = join(scratch, "second");
  expect(await target.command(["backup", second])).toMatchObject({ code: 0 });
  const items = text(second, "items.jsonl").replace(/"first_id":"[^"]+"/g, "");
  for (const { id } of Object.values(members)) expect(items).not.toContain(id);
});

test.each(releases)(
  "the backup made by release %s restores into a new data folder",
  async (release) => {
    const target = await ownStack();
    await target.halt();
    expect(await target.command(["restore", join(SAMPLES, release)])).toMatchObject({ code: 0 });
    await target.start();
    const versions = (await rawTable(target).scan()).map(({ schema_version }) => schema_version);
    expect(new Set(versions)).toEqual(new Set([SCHEMA_VERSION]));
    expect((await target.command(["migrate"])).stdout).toContain("Upgraded 0 items");
    expect((await target.command(["data", "status"])).stdout).toContain(
      "schools: 1 school, imported",
    );
    await expectSampleSite(target, { hasSale: release !== "0.1.0" });
    expect(await target.command(["restore", backup])).toMatchObject(refusal(/another backup/));
  },
);

test("the demo member's summary counts what was restored, and not the demo that it replaced", async () => {
  const { email } = DEMO_MEMBER;
  await (await source.member({ email })).createListing({ status: "draft" });
  const withDemoMember = join(scratch, "with-demo-member");
  expect(await source.command(["backup", withDemoMember])).toMatchObject({ code: 0 });

  const target = await ownStack({ DEMO_DATA: "true" });
  expect(await target.command(["restore", withDemoMember])).toMatchObject({ code: 0 });
  const summary = await summaryOf(await target.member({ email }));
  expect(summary).toMatchObject({ listings: 1, enquiries: 0 });
});

test("a site with data of its own is not restored over", async () => {
  expect(await source.command(["restore", backup])).toMatchObject(refusal(/not empty/));
  expect(ok(await members.seller.get("/api/me/properties")).items).toHaveLength(4);
});

test("a backup holds no password, overwrites nothing, and can be taken up again", async () => {
  expect(text(backup, "accounts.jsonl")).not.toContain(OLD_PASSWORD);
  expect(await source.command(["backup", backup])).toMatchObject(refusal(/already holds/));
  expect(await source.command(["backup", scratch])).toMatchObject(refusal(/not empty/));

  const stopped = join(scratch, "stopped");
  cpSync(backup, stopped, { recursive: true });
  renameSync(join(stopped, "manifest.json"), join(stopped, "UNFINISHED"));
  expect(await source.command(["restore", stopped])).toMatchObject(refusal(/not a finished/));
  expect(await source.command(["backup", stopped])).toMatchObject({ code: 0 });
  expect(text(stopped, "files.jsonl")).toBe(text(backup, "files.jsonl"));
});

function photoIn(folder) {
  const { name } = JSON.parse(text(folder, "files.jsonl").split("\n")[0]);
  return join(folder, "files", name.slice(0, 2), name);
}

test.each([
  [
    "an edited item",
    (copy) => appendFileSync(join(copy, "items.jsonl"), " "),
    /items.jsonl does not match/,
  ],
  ["a changed photo", (copy) => appendFileSync(photoIn(copy), " "), /does not match its checksum/],
  ["a missing photo", (copy) => rmSync(photoIn(copy)), /damaged.*ENOENT/],
  [
    "a later format",
    (copy) => writeFileSync(join(copy, "manifest.json"), '{"format":99}'),
    /later release/,
  ],
])("a backup with %s is refused", async (name, damage, message) => {
  const copy = join(scratch, name);
  cpSync(backup, copy, { recursive: true });
  damage(copy);
  expect(await source.command(["restore", copy, "--check"])).toMatchObject(refusal(message));
});
