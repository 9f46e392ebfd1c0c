import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";

/** The headless shell comes first: with no window of its own to draw, it takes less CPU. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findBrowser(): string | undefined {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) {
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, which does not exist.`);
  }
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return CHROMIUM_PATH || [...onPath, MAC_CHROME, chromium.executablePath()].find(existsSync);
}

/** Finds a browser, or else installs one. */
export function ensureBrowser(): string {
  const canUseApt = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
  // As root on Debian, apt is tried first because it also installs the browser's libraries.
  // Ubuntu is left out, because its package is a snap.
  const installers = [
    ...(canUseApt && !existsSync("/etc/lsb-release")
      ? ["chromium-headless-shell", "chromium"].map(
          (name) =>
            `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name} fonts-liberation`,
        )
      : []),
    `npx playwright install --no-shell ${canUseApt ? "--with-deps " : ""}chromium`,
  ];
  for (const command of installers) {
    if (findBrowser()) break;
    console.log(`No browser was found. Running: ${command}`);
    spawnSync(command, {
      shell: true,
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  }
  const browser = findBrowser();
  if (browser) return browser;
  throw new Error(
    "The browser tests need Chromium or Chrome. Install one (sudo apt-get install chromium, or brew install --cask google-chrome), or set CHROMIUM_PATH to its executable.",
  );
}
