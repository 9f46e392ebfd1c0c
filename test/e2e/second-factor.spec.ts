import jsQR from "jsqr";
import sharp from "sharp";
import { appCode, nextSecond, turnOnSecondFactor, wrongCode } from "#test/support/authenticator.ts";
import { expect, test } from "#test/support/e2e.ts";
import { button, checkScreen, expectToast, fillIn, heading, link } from "#test/support/screens.ts";

test.use({
  stackSettings: { ADMIN_SECOND_FACTOR: "on", PRODUCT_NAME: "Kāinga & Co", DEMO_DATA: "false" },
});

async function scan(picture) {
  const { data, info } = await sharp(await picture.screenshot({ animations: "disabled" }))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return new URL(jsQR(data, info.width, info.height).data);
}

test("an administrator turns on two-step sign-in, uses it across new passwords, and turns it off", async ({
  page,
  stack,
  signIn,
  allowConsoleError,
}) => {
  test.slow();
  allowConsoleError(/status of 400/);
  const admin = await stack.admin();
  const { email } = admin;
  const gate = heading(page, "This page needs two-step sign-in");
  async function enter(fields) {
    await fillIn(page, fields);
    await page.keyboard.press("Enter");
  }
  const enterCode = (code) => enter({ "Code from your app": code });
  /** Another key, so that the test need not wait for unused codes. */
  const newKey = async () => turnOnSecondFactor(stack, await stack.member({ email }));

  await test.step("turning it on", async () => {
    await signIn(admin);
    await page.goto("/dashboard/moderation");
    await expect(gate).toBeVisible();
    await checkScreen(page, "factor-demanded");
    await link(page, "Go to Settings").click();
    await button(page, "Turn on").dblclick();
    const dialog = page.getByRole("alertdialog");
    const { searchParams } = await scan(dialog.getByRole("img", { name: "QR code" }));
    const secret = searchParams.get("secret");
    expect(searchParams.get("issuer")).toBe("Kāinga & Co");
    await checkScreen(page, "factor-set-up");
    await page.goBack();
    await button(page, "Turn on").click();
    expect((await dialog.locator("code").innerText()).replaceAll(" ", "")).toBe(secret);
    await enterCode(wrongCode(secret));
    await expectToast(page, "That code is not right");
    await enterCode(appCode(secret).replace(/^\d{3}/, "$& "));
    await expectToast(page, "Two-step sign-in is on");
    await expect(button(page, "Turn off")).toBeVisible();
    await checkScreen(page, "factor-on");
  });

  await test.step("signing in, through Back and a reload", async () => {
    const secret = await newKey();
    await page.goto("/dashboard/moderation");
    await button(page, "Sign in again").click();
    await enter({ Email: email, Password: admin.password });
    await expect(heading(page, "Enter your code")).toBeVisible();
    await checkScreen(page, "factor-code");
    await page.goBack();
    await expect(page.getByLabel("Email", { exact: true })).toHaveValue(email);
    await page.goForward();
    await expect(heading(page, "Enter your code")).toBeVisible();
    await page.reload();
    await enterCode(wrongCode(secret));
    await expectToast(page, "That code is not right");
    await nextSecond();
    await fillIn(page, { "Code from your app": appCode(secret) });
    const answered = page.waitForResponse(/\/api\/admin\//);
    await button(page, "Sign In").dblclick();
    expect((await answered).status()).toBe(200);
    await expectToast(page, "Welcome back!");
    await expect(gate).toBeHidden();
  });

  await test.step("changing the password, and a challenge that is lost", async () => {
    await page.goto("/dashboard/settings");
    await enter({ "Current Password": admin.password, "New Password": "a-second-password" });
    await expectToast(page, "Password changed");
    expect((await admin.get("/api/me")).status).toBe(401);
    await enter({ Email: email, Password: "a-second-password" });
    await expect(heading(page, "Enter your code")).toBeVisible();
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await enterCode("123456");
    await expectToast(page, "That sign-in has timed out");
  });

  await test.step("resetting the password", async () => {
    const secret = await newKey();
    const laptop = await stack.member({ email });
    await button(page, "Forgot your password?").click();
    await button(page, "Send Code").click();
    await expect(heading(page, "Choose a new password")).toBeVisible();
    await enter({
      "Confirmation code": await stack.code(email),
      "New Password": "a-third-password",
    });
    const code = appCode(secret);
    await enterCode(code);
    await expect(heading(page, "One more code")).toBeVisible();
    expect((await laptop.get("/api/me")).status).toBe(401);
    await enterCode(code);
    await expectToast(page, "That code has been used");
    await enterCode(appCode(secret, 1));
    await expect(page).toHaveURL("/dashboard/settings");
  });

  await button(page, "Turn off").click();
  await button(page.getByRole("alertdialog"), "Turn off").click();
  await expectToast(page, "Two-step sign-in is off");
  await link(page, "Moderation").click();
  await expect(gate).toBeVisible();
});
