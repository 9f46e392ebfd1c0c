import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { By, Key } from "selenium-webdriver";
import { PHONE } from "./engines.ts";
import { eventually, within } from "./waiting.ts";

/** WebKit's driver now and then leaves a command unanswered until it is sent the next. */
const ANSWER_MS = 10_000;

// The next three functions run in the page.

/** The visible control with this label or text, within the dialog if one is open. */
function controlNamed(selector, name) {
  const scope = [...document.querySelectorAll("dialog, [role=dialog]")].at(-1) ?? document;
  const control = [...scope.querySelectorAll(selector)].find((element) => {
    const text = element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
    return (
      element.checkVisibility() &&
      text
        .replace(/\s*\*$/, "")
        .trim()
        .startsWith(name)
    );
  });
  // At the edge of the screen, a sticky bar could take the tap.
  control?.scrollIntoView({ block: "center" });
  return control;
}

/** The site reports what is thrown. This hears what is only logged or refused. */
function listenForProblems() {
  if (window.problems) return;
  window.problems = [];
  const log = console.error;
  console.error = (...parts) => {
    window.problems.push(parts.join(" "));
    log(...parts);
  };
  addEventListener("error", ({ message }) => window.problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.problems.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI, effectiveDirective }) =>
    window.problems.push(`${effectiveDirective} refused ${blockedURI}`),
  );
}

function measureScreen() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const isOnScreen = (element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  };
  return {
    width: innerWidth,
    sidewaysScroll: scrollWidth - clientWidth,
    undrawnImages: [...document.images]
      .filter((image) => isOnScreen(image) && !(image.complete && image.naturalWidth > 0))
      .map(({ src }) => src),
    scriptErrors: window.problems,
  };
}

/** One person's browser, worked by the names on its controls. */
export class Phone {
  constructor(driver, siteUrl, screenshotPrefix) {
    Object.assign(this, { driver, siteUrl, screenshotPrefix });
  }

  run(script, ...values) {
    // tsx wraps each inner function in a call of its own helper, which the page does not have.
    const source = `const __name = (inner) => inner;
      (${listenForProblems})();
      return (${script})(...arguments);`;
    return within(ANSWER_MS, this.driver.executeScript(source, ...values));
  }

  async open(path) {
    await this.run(() => {
      window.isLeft = true;
    });
    await this.driver.get(this.siteUrl + path);
    await eventually(async () =>
      assert(await this.run(() => !window.isLeft), `${path} did not open`),
    );
  }

  back() {
    return this.driver.navigate().back();
  }

  async #control(selector, name) {
    const control = await this.run(controlNamed, selector, name);
    assert(control, `There is no "${name}" on the screen`);
    return control;
  }

  tap(name) {
    return eventually(async () => (await this.#control("a, button, label", name)).click());
  }

  /** Types in each field, by its label, after whatever it holds. A newline presses Enter. */
  async type(fields) {
    for (const [label, text] of Object.entries(fields)) {
      const field = await eventually(() => this.#control("input, textarea", label));
      await field.sendKeys(text.replace("\n", Key.ENTER));
    }
  }

  async chooseFiles(paths) {
    await this.driver.findElement(By.css("input[type=file]")).sendKeys(paths.join("\n"));
  }

  /** Waits until the page, or the parts of it that `selector` finds, shows the text. */
  sees(text, selector = "body") {
    const read = (parts) =>
      // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
      [...document.querySelectorAll(parts)].map(({ innerText }) => innerText).join(" ");
    return eventually(async () => {
      const shown = (await this.run(read, selector)).replace(/\s+/g, " ");
      assert(shown.includes(text), `"${text}" is not in ${selector}: ${shown.slice(0, 500)}`);
    });
  }

  /** Scrolls to a part of the page, once it is there. */
  scrollTo(selector) {
    return eventually(async () => {
      const part = await this.driver.findElement(By.css(selector));
      await this.run((element) => element.scrollIntoView({ block: "center" }), part);
    });
  }

  /** Checks the screen as it stands, and saves a picture of it under `name`. */
  async checkScreen(name) {
    await eventually(async () =>
      assert.deepEqual(await this.run(measureScreen), {
        width: PHONE.width,
        sidewaysScroll: 0,
        undrawnImages: [],
        scriptErrors: [],
      }),
    );
    await this.screenshot(name);
  }

  async screenshot(name) {
    const path = `${this.screenshotPrefix}-${name}.png`;
    mkdirSync(dirname(path), { recursive: true });
    const picture = await eventually(() => within(ANSWER_MS, this.driver.takeScreenshot()));
    writeFileSync(path, picture, "base64");
    return path;
  }
}
