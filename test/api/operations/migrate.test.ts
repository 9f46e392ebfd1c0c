import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { SCHEMA_VERSION } from "#domain/deployment/table.ts";
import { COMMAND_FILE, PACKAGE_ROOT } from "#local/paths.ts";
import { BUYER, MESSAGE, SELLER } from "#test/backups/sample-site.ts";
import { LATE_SELLER, readSampleData, SETTINGS, WATCHER } from "#test/releases/sample-data.ts";
import { ok, ownStack } from "#test/support/api.ts";
import { mailedToken, throughLink } from "#test/support/sale.ts";
import { runCommand } from "#test/support/stack.ts";
import { rawTable } from "#test/support/table.ts";
import { blockPhoto, moderator } from "#test/support/trust.ts";
import { uploadPhoto } from "#test/support/uploads.ts";

const SAMPLES = join(PACKAGE_ROOT, "test/releases");
const releases = readdirSync(SAMPLES).filter((name) => /^\d/.test(name));

/** Starts a stack on a copy of the data folder that a release left. */
async function openRelease(release) {
  const zip = readFileSync(join(SAMPLES, release, "data-dir.zip"));
  const { "answers.json": answers, ...files } = unzipSync(zip);
  const DATA_DIR = mkdtempSync(join(tmpdir(), "verandah-release-"));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(DATA_DIR, name)), { recursive: true });
    writeFileSync(join(DATA_DIR, name), bytes);
  }
  const stack = await ownStack({ ...SETTINGS, DATA_DIR, DYNAMODB_ENDPOINT: undefined });
  return { stack, answers: JSON.parse(strFromU8(answers)) };
}

function putMedia({ environment }, path, Body) {
  const s3 = new S3Client({
    endpoint: environment.AWS_ENDPOINT_URL_S3,
    region: environment.AWS_REGION,
    credentials: {
      accessKeyId: environment.AWS_ACCESS_KEY_ID,
      secretAccessKey: environment.AWS_SECRET_ACCESS_KEY,
    },
    requestChecksumCalculation: "WHEN_REQUIRED",
  });
  return s3.send(
    new PutObjectCommand({ Bucket: environment.MEDIA_BUCKET, Key: path.slice(1), Body }),
  );
}

const outdatedIn = async (stack) =>
  (await rawTable(stack).scan()).filter((item) => item.schema_version < SCHEMA_VERSION);

/** Filters that a member could have saved, with what release 0.1.0's own engine found in its folder. */
const RELEASED_SEARCHES = [
  ["q=pet", 9],
  ["q=sea+view", 2],
  ["q=mt", 44],
  ["suburb=ton", 28],
  ["suburb=Mt+Eden&suburb=Ponsonby", 16],
  ["city=Auckland", 64],
  ["city=Palmerston", 2],
  ["region=Wellington", 57],
  ["regions=Otago&regions=Waikato", 50],
  ["district=North+Shore", 4],
  ["district=Hutt+Valley&city=Nelson&anyPlace=true", 11],
  ["beds=4&baths=2", 64],
  ["minPrice=650001&maxPrice=949999", 87],
  ["maxPrice=749999&includeUnpriced=true", 120],
  ["propertyType=apartment&propertyType=unit", 47],
  ["excludePropertyType=house", 125],
  ["tenure=cross_lease", 22],
  ["excludeTenure=freehold", 75],
  ["showDemoData=false", 4],
  ["bbox=174,-37.2,175.2,-36.5", 66],
];

async function expectWhole({ stack, answers }) {
  expect(await readSampleData(stack)).toMatchObject(answers);
  const search = async (query) => ok(await stack.visitor().get(`/api/properties?${query}`));
  for (const sort of ["featured", "newest"]) {
    await expect
      .poll(async () => (await search(`q=drafted&sort=${sort}`)).items.map(({ title }) => title))
      .toEqual(["Drafted first", "Drafted second"]);
  }
  // The demo's 265, the two drafted homes, and the sample site's villa and unit.
  expect((await search("sort=newest")).total).toBe(269);
  for (const [query, total] of RELEASED_SEARCHES) {
    expect((await search(query)).total, query).toBe(total);
  }
}

async function expectOwedMailOnce(stack) {
  for (const job of ["mail", "alerts", "mail"]) await stack.runJob(job);
  const subjects = async (to) => (await stack.mail(to)).map(({ subject }) => subject);
  expect((await subjects(LATE_SELLER)).filter((subject) => subject.includes("enquiry"))).toEqual([
    "New enquiry: Drafted first",
  ]);
  expect(await subjects(WATCHER)).toEqual(["2 new homes for “Drafts”"]);
}

test.each(releases)(
  "the data folder of release %s opens whole with no migration, and sends the mail that it owed",
  async (release) => {
    const site = await openRelease(release);
    await expectWhole(site);
    await expectOwedMailOnce(site.stack);
  },
);

describe("the data folder of release 0.1.0", () => {
  test("is screened by the job, with its reports, take-downs and photos", async () => {
    const { stack } = await openRelease("0.1.0");
    const [admin, seller] = [await moderator(stack), await stack.member({ email: SELLER })];
    const own = ok(await seller.get("/api/me/properties")).items;
    const villa = own.find(({ images }) => images.length > 0);
    // The sample's photo is blank, so a picture is put in its place.
    const photo = await blockPhoto(1);
    await putMedia(stack, villa.images[0], photo);
    await stack.runJob("screening");
    expect(await admin.reasons(villa)).toContain("reported");
    // It is the same home as the listing that was taken down, and the administrator left it up.
    ok(await stack.visitor().get(`/api/properties/${villa.id}`));

    const copier = await stack.member();
    const copy = await copier.createListing({
      address_line1: villa.address_line1,
      images: [await uploadPhoto(copier, await sharp(photo).resize(600).toBuffer())],
    });
    expect(await admin.reasons(copy)).toEqual(
      expect.arrayContaining(["duplicate_home", "copied_photo"]),
    );
    const { address_line1 } = own.find(({ title }) => title === "Taken down");
    expect((await seller.createListing({ address_line1 })).moderation.reason).toBe("A sample");
  });

  test("has its enquiries as conversations before any migration, which mails nobody", async () => {
    const { stack } = await openRelease("0.1.0");
    await stack.runJob("mail");
    const [seller, sent] = [await stack.member({ email: SELLER }), await stack.mail()];
    const [row] = ok(await seller.get("/api/me/enquiries")).items;
    const path = `/api/me/enquiries/${row.id}/messages`;
    expect(ok(await seller.get(path)).items).toEqual([
      { from: "buyer", message: MESSAGE, created_at: row.created_at },
    ]);
    await stack.runJob("mail");
    expect(await stack.mail()).toEqual(sent);
    expect(ok(await seller.get("/api/me/enquiries")).items).toEqual([row]);

    ok(await seller.post(path, { message: "At last" }));
    const link = throughLink(stack, await mailedToken(stack, row.email));
    expect((await link.read()).messages).toHaveLength(2);
  });

  test("is whole after a dry run, a failed run, a killed run and a finished one", async () => {
    const site = await openRelease("0.1.0");
    const { stack } = site;
    const before = await rawTable(stack).scan();
    const dryRun = await stack.command(["migrate", "--dry-run"]);
    expect(dryRun.stdout).toContain(`Would upgrade ${before.length} items`);
    expect(dryRun.stderr).toContain(`Checking items: ${before.length}`);
    expect(await rawTable(stack).scan()).toEqual(before);

    await stack.faults({ failWrite: { nth: 60 } });
    expect(await stack.command(["migrate"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("same command again"),
    });
    const left = (await outdatedIn(stack)).length;
    expect(left).toBeGreaterThan(0);
    expect(left).toBeLessThan(before.length);

    // The command and the table's own server both die, as soon as the run is seen to be writing.
    const run = spawn(process.execPath, [COMMAND_FILE, "migrate"], { env: stack.settings });
    const ended = once(run, "exit");
    await expect.poll(async () => (await outdatedIn(stack)).length).toBeLessThan(left);
    run.kill("SIGKILL");
    await Promise.all([ended, stack.restart("SIGKILL")]);
    await expectWhole(site);

    await stack.faults({ throttleEvery: 9 });
    expect(await stack.command(["migrate"])).toMatchObject({ code: 0 });
    await stack.faults();
    expect(await outdatedIn(stack)).toEqual([]);
    await expectWhole(site);

    const migrated = await rawTable(stack).scan();
    const byTierRank = migrated
      .filter(({ listing }) => listing?.title.startsWith("Drafted"))
      .sort((a, b) => (a.tier_sk < b.tier_sk ? 1 : -1));
    expect(byTierRank.map(({ listing }) => listing.title)).toEqual([
      "Drafted first",
      "Drafted second",
    ]);
    // Only the listing whose key moved counts as changed, so search is not flooded.
    const changedAt = new Map(before.map(({ pk, changed_at }) => [pk, changed_at]));
    const changed = migrated.filter(
      ({ kind, pk, changed_at }) => kind === "listing" && changed_at !== changedAt.get(pk),
    );
    expect(changed).toEqual([byTierRank[0]]);

    expect((await stack.command(["migrate"])).stdout).toContain("Upgraded 0 items");
    expect(await rawTable(stack).scan()).toEqual(migrated);
    await expectOwedMailOnce(stack);

    await stack.runJob("cleanup");
    await stack.runJob("mail");
    const buyer = await stack.member({ email: BUYER });
    expect(ok(await buyer.get("/api/me/conversations")).items).toHaveLength(2);
    expect((await stack.mail(BUYER)).filter(({ text }) => text.includes("/conversation/"))).toEqual(
      [],
    );
  });
});

test("items that it cannot read, or that a later release wrote, are named and left alone", async () => {
  const stack = await ownStack();
  const table = rawTable(stack);
  const items = [
    { pk: "PROPERTY#broken", sk: "LISTING", kind: "listing", schema_version: 1, id: "broken" },
    { pk: "AGENCY#1", sk: "AGENCY", kind: "from_later", schema_version: SCHEMA_VERSION + 1 },
  ];
  await Promise.all(items.map(table.put));
  const { code, stdout, stderr } = await stack.command(["migrate"]);
  expect(code).toBe(1);
  expect(stdout).toContain("Written by a later release, and left alone: 1 item.");
  expect(stderr).toMatch(/PROPERTY#broken LISTING: .*changed_at/);
  expect(await table.scan()).toEqual(expect.arrayContaining(items));
});

test("a mistyped data folder is refused", async () => {
  const DATA_DIR = join(tmpdir(), `verandah-${crypto.randomUUID()}`);
  expect(await runCommand(["migrate"], { DATA_DIR })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("There is no data in"),
  });
});
