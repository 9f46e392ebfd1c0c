import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import browsingContext from "selenium-webdriver/bidi/browsingContext.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** The page area of Safari on a small iPhone. */
export const PHONE = { width: 375, height: 660 };

const LOOPBACK = ["localhost", "127.0.0.1"];

function onPath(name) {
  const folders = process.env.PATH.split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** What Firefox would otherwise ask of Mozilla's servers. geckodriver turns off more. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** WebKitGTK has no headless mode, so it draws on a screen in memory. */
async function startDisplay(cleanUp) {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"];
  const server = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  cleanUp(() => server.kill());
  const [number] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
  return `:${Number(number)}`;
}

const webkit = {
  name: "WebKit",
  programs: () => ({ WebKitWebDriver: onPath("WebKitWebDriver"), Xvfb: onPath("Xvfb") }),
  howToInstall: "On Debian: sudo apt-get install webkit2gtk-driver xvfb",
  async environment({ home, cleanUp }) {
    // The toolbar's buttons would keep the window wider than a phone.
    const styles = join(home, ".config/gtk-3.0");
    mkdirSync(styles, { recursive: true });
    writeFileSync(join(styles, "gtk.css"), "* { min-width: 0; padding: 0; margin: 0; }");
    return { DISPLAY: await startDisplay(cleanUp), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  },
  driver: (port) => ["WebKitWebDriver", `--port=${port}`],
  capabilities: () => ({ browserName: "MiniBrowser" }),
  async fitToPhone(driver) {
    const toolbar = await driver.executeScript(() => outerHeight - innerHeight);
    await driver
      .manage()
      .window()
      .setRect({ ...PHONE, height: PHONE.height + toolbar });
  },
};

const findFirefox = () => onPath("firefox-esr") ?? onPath("firefox");

const firefox = {
  name: "Firefox",
  programs: () => ({ firefox: findFirefox(), geckodriver: onPath("geckodriver") }),
  howToInstall:
    "On Debian: sudo apt-get install firefox-esr. For geckodriver: conda install -c conda-forge geckodriver, or cargo install geckodriver",
  // Firefox then stops rather than connect to another machine.
  environment: () => ({ MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" }),
  driver: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
  capabilities: () => ({
    browserName: "firefox",
    webSocketUrl: true,
    "moz:firefoxOptions": { binary: findFirefox(), args: ["-headless"], prefs: QUIET_FIREFOX },
  }),
  // Its window cannot be as narrow as a phone, but the page inside can.
  async fitToPhone(driver) {
    const tab = await browsingContext(driver, {
      browsingContextId: await driver.getWindowHandle(),
    });
    await tab.setViewport(PHONE.width, PHONE.height);
  },
};

export const ENGINES = { webkit, firefox };

/** Says what to install, or nothing if the engine is ready. */
export function whatIsMissing({ name, programs, howToInstall }) {
  const missing = Object.entries(programs()).flatMap(([program, path]) => (path ? [] : program));
  if (missing.length === 0) return null;
  return `${name} needs ${missing.join(" and ")} on the PATH. ${howToInstall}`;
}

/**
 * Starts a browser with an empty profile under `home`. Whatever is not for loopback goes to `proxy`.
 * The driver is started here, because Selenium would otherwise download one and report its use.
 */
export async function launch(engine, { home, proxy, cleanUp }) {
  const port = await findFreePort("127.0.0.1");
  const [program, ...args] = engine.driver(port);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    LANG: "C.UTF-8",
    // Far from New Zealand, so that a time shown in the viewer's zone fails a step.
    TZ: "America/Los_Angeles",
    ...(await engine.environment({ home, cleanUp })),
  };
  const service = new DriverService(program, { hostname: "127.0.0.1", port, args, env });
  cleanUp(() => service.kill());
  const driver = await WebDriver.createSession(
    new Executor(new HttpClient(await service.start())),
    {
      ...engine.capabilities(),
      // After Back, WebKit's driver would wait for a page that has already loaded.
      pageLoadStrategy: "none",
      proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: LOOPBACK },
    },
  );
  cleanUp(() => driver.quit());
  await engine.fitToPhone(driver);
  return driver;
}
