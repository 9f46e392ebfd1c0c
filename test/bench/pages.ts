import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import lighthouse from "lighthouse";
import { chromium } from "playwright";
import sharp from "sharp";
import { PACKAGE_ROOT, WEB_ROOT } from "#local/paths.ts";
import { ensureBrowser } from "#scripts/browser.ts";
import { buildServer, buildWeb } from "#scripts/bundle.ts";
import { ok } from "#test/support/http.ts";
import { startStack } from "#test/support/stack.ts";
import { uploadPhoto } from "#test/support/uploads.ts";
import { figure, printTable, Targets } from "./search/report.ts";

const RUNS = Number(process.env.RUNS ?? 5);
const REPORTS = join(PACKAGE_ROOT, ".cache/lighthouse");
const OTHER_CATEGORIES = ["accessibility", "best-practices", "seo"];
const METRICS = {
  "First paint": "first-contentful-paint",
  "Largest paint": "largest-contentful-paint",
  Blocking: "total-blocking-time",
};

/** An illustration with grain added, so that it weighs what a photograph does. */
function photograph(illustration) {
  const [width, height] = [2400, 1600];
  const noise = { type: "gaussian", mean: 128, sigma: 40 };
  return sharp({ create: { width: 800, height: 533, channels: 3, background: "grey", noise } })
    .png()
    .toBuffer()
    .then((grain) => sharp(grain).resize(width, height).greyscale().toBuffer())
    .then((input) =>
      sharp(join(WEB_ROOT, illustration))
        .resize(width, height)
        .composite([{ input, blend: "overlay" }])
        .jpeg()
        .toBuffer(),
    );
}

/** A member's copy of a demo listing, because demo listings are kept out of search engines. */
async function listHome(stack) {
  const seller = await stack.member();
  const { items } = ok(await seller.get("/api/properties"));
  const demo = ok(await seller.get(`/api/properties/${items[0].id}`));
  const images = [];
  for (const image of demo.images) images.push(await uploadPhoto(seller, await photograph(image)));
  return seller.createListing({ ...demo, images });
}

/** The gzipped size of every script that the page fetched, including those loaded on demand. */
function scriptKilobytes({ audits }) {
  const paths = audits["network-requests"].details.items
    .map(({ url }) => new URL(url).pathname)
    .filter((path) => path.endsWith(".js"));
  const sizes = [...new Set(paths)].map(
    (path) => gzipSync(readFileSync(join(WEB_ROOT, path))).length,
  );
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

/** The run with the median performance score. */
async function audit(name, url, port) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const result = await lighthouse(url, { port, output: ["html", "json"], logLevel: "error" });
    if (result.lhr.runtimeError) throw new Error(result.lhr.runtimeError.message);
    runs.push({ ...result, score: Math.round(result.lhr.categories.performance.score * 100) });
  }
  runs.sort((a, b) => a.score - b.score);
  const { lhr, report } = runs[Math.floor((RUNS - 1) / 2)];
  writeFileSync(join(REPORTS, `${name.toLowerCase()}.html`), report[0]);
  writeFileSync(join(REPORTS, `${name.toLowerCase()}.json`), report[1]);
  return { name, lhr, scores: runs.map(({ score }) => score) };
}

async function withBrowser(use) {
  const profile = mkdtempSync(join(tmpdir(), "verandah-lighthouse-"));
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: ensureBrowser(),
    viewport: null,
    args: [
      "--remote-debugging-port=0",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
    ],
  });
  try {
    return await use(
      Number.parseInt(readFileSync(join(profile, "DevToolsActivePort"), "utf8"), 10),
    );
  } finally {
    await browser.close();
    rmSync(profile, { recursive: true, force: true });
  }
}

async function auditPages(stack) {
  const detail = `/property/${(await listHome(stack)).id}`;
  // Lighthouse measures the pages, not a function's cold start.
  for (const path of ["/api/featured", detail]) ok(await stack.visitor().get(path));
  return withBrowser(async (port) => [
    await audit("Home", `${stack.url}/`, port),
    await audit("Detail", stack.url + detail, port),
  ]);
}

await buildServer();
await buildWeb();
mkdirSync(REPORTS, { recursive: true });
const stack = await startStack({ DEMO_DATA: "true", INDEXING: "on" });
const pages = await auditPages(stack).finally(() => stack.stop());

const targets = new Targets();
for (const { name, lhr } of pages) {
  for (const category of ["performance", ...OTHER_CATEGORIES]) {
    const { title, score } = lhr.categories[category];
    targets.atLeast(`${name}: ${title}`, 95, Math.round(score * 100));
  }
  targets.atMost(
    `${name}: layout shift`,
    0.049,
    lhr.audits["cumulative-layout-shift"].numericValue,
  );
}
targets.atMost("Home: JavaScript, gzipped", 150, scriptKilobytes(pages[0].lhr), " kB");

printTable(
  `Lighthouse ${pages[0].lhr.lighthouseVersion}, mobile, on ${cpus().length} × ${cpus()[0].model} at load ${figure(loadavg()[0])}. Reports: ${REPORTS}`,
  ["Page", "Performance, each run", ...Object.keys(METRICS), "JavaScript, gzipped"],
  pages.map(({ name, lhr, scores }) => [
    name,
    scores.join(", "),
    ...Object.values(METRICS).map((id) => figure(lhr.audits[id].numericValue, " ms")),
    figure(scriptKilobytes(lhr), " kB"),
  ]),
);
printTable(
  "The other scores",
  ["Page", "Accessibility", "Best practices", "SEO", "Layout shift"],
  pages.map(({ name, lhr }) => [
    name,
    ...OTHER_CATEGORIES.map((id) => Math.round(lhr.categories[id].score * 100)),
    figure(lhr.audits["cumulative-layout-shift"].numericValue),
  ]),
);
process.exitCode = targets.print() ? 0 : 1;
