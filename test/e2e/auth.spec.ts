import { expect, ok, PHONE, test, uniqueWord } from "#test/support/e2e.ts";
import { unusableFiles } from "#test/support/photos.ts";
import {
  breakRoute,
  button,
  checkScreen,
  expectToast,
  fillIn,
  heading,
  portrait,
} from "#test/support/screens.ts";

const PASSWORD = "a long password";

async function signInWith(page, Email, Password) {
  await fillIn(page, { Email, Password });
  await button(page, "Sign In").click();
}

test("an agent signs up, and nothing typed nor the photo is lost across the code", async ({
  page,
  stack,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400/);
  const email = `${uniqueWord()}@example.test`;
  await page.goto("/auth");
  await button(page, "Sign In").click();
  await expectToast(page, "Validation Error", "Please enter a valid email address");
  await checkScreen(page, "sign-in");

  await page.getByRole("tab", { name: "Sign Up" }).click();
  await expect(page.getByLabel("Private Seller")).toBeChecked();
  await expect(page.getByLabel("Website")).toBeHidden();
  await page.getByLabel("Real Estate Agent").check();
  for (const [fields, message] of [
    [{}, "Please enter a valid email address"],
    [
      { Email: ` ${email.toUpperCase()} `, Password: "short" },
      "Password must be at least 8 characters",
    ],
    [{ Password: `${PASSWORD} ` }, "Password cannot start or end with a space"],
    [{ Password: PASSWORD }, "Full name is required"],
    [
      { "Full Name": "Aroha Ngāta", "Website (optional)": "not a link" },
      "Please enter a valid URL",
    ],
  ]) {
    await fillIn(page, fields);
    await button(page, "Create Account").click();
    await expectToast(page, "Validation Error", message);
  }
  const details = {
    "Full Name": "Aroha Ngāta",
    "Phone (optional)": "(09) 555-0199",
    Company: "Tōtara Realty",
    "Licence Number": "10012345",
    "Website (optional)": "https://example.test/aroha",
  };
  await fillIn(page, details);
  await page.getByLabel("Profile Photo").setInputFiles(await portrait());
  await checkScreen(page, "sign-up");
  await button(page, "Create Account").click();
  await expect(heading(page, "Check your email")).toBeFocused();

  await button(page, "Use a different email").click();
  await expect(page.getByLabel("Company")).toHaveValue(details.Company);
  await expect(page.getByRole("img", { name: "Your portrait" })).toBeVisible();
  await page.goForward();
  await page.reload();
  const code = await stack.code(email);
  await fillIn(page, { "Confirmation code": code === "000000" ? "111111" : "000000" });
  await button(page, "Confirm").click();
  await expectToast(page, "Error", "That code is not right");
  await checkScreen(page, "code");
  await fillIn(page, { "Confirmation code": ` ${code} ` });
  await button(page, "Confirm").click();
  await expectToast(page, "Success!", "Your account has been created. You can now sign in.");

  await signInWith(page, email, "not the password");
  await expectToast(page, "Error", "Incorrect email or password.");
  await signInWith(page, email, PASSWORD);
  await expectToast(page, "Welcome back!", "You have successfully signed in.");
  await expect(page).toHaveURL("/");
  const member = await stack.member({ email, password: PASSWORD });
  await expect
    .poll(async () => ok(await member.get("/api/me")))
    .toMatchObject({
      full_name: "Aroha Ngāta",
      phone: "(09) 555-0199",
      account_type: "real_estate_agent",
      company: "Tōtara Realty",
      license_number: "10012345",
      website: "https://example.test/aroha",
      avatar_url: expect.stringMatching(/^\/media\/photos\//),
    });
});

test("a sign-up is corrected from the code step, and the code signs the member in", async ({
  page,
  stack,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400/);
  const email = `${uniqueWord().toLowerCase()}@example.test`;
  await page.goto("/auth?next=/dashboard");
  await page.getByRole("tab", { name: "Sign Up" }).click();
  for (const fields of [
    { "Full Name": "Tama Ried", Email: email, Password: "a long passwrod" },
    { "Full Name": "Tama Reid", Password: PASSWORD },
  ]) {
    if (!fields.Email) await page.goBack();
    await fillIn(page, fields);
    await button(page, "Create Account").click();
    await expect(heading(page, "Check your email")).toBeVisible();
  }
  expect(await stack.mail(email)).toHaveLength(1);
  await fillIn(page, { "Confirmation code": await stack.code(email) });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Notifications" })).toHaveText(
    "Success!Your account has been created. You can now sign in.",
  );
  await expect(heading(page, "Welcome back, Tama Reid")).toBeVisible();
  const AuthParameters = { USERNAME: email, PASSWORD };
  const signIn = () =>
    stack.cognito("InitiateAuth", { AuthFlow: "USER_PASSWORD_AUTH", AuthParameters });
  await expect.poll(async () => (await signIn()).status).toBe(200);
});

test("a sign-up is corrected after a reload, and what was taken out stays out", async ({
  page,
  stack,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400/);
  const email = `${uniqueWord().toLowerCase()}@example.test`;
  const account = { "Full Name": "Tama Reid", Email: email, Password: PASSWORD };
  await page.goto("/auth");
  await page.getByRole("tab", { name: "Sign Up" }).click();
  await page.getByLabel("Real Estate Agent").check();
  await fillIn(page, { ...account, "Phone (optional)": "021 555 0199", Company: "Tōtara Realty" });
  await page.keyboard.press("Enter");
  await expect(heading(page, "Check your email")).toBeVisible();
  await page.reload();
  await page.goBack();
  await fillIn(page, { ...account, Email: email.toUpperCase() });
  await button(page, "Create Account").dblclick();
  await expect(heading(page, "Check your email")).toBeVisible();
  await fillIn(page, { "Confirmation code": await stack.code(email) });
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/");
  const member = await stack.member({ email, password: PASSWORD });
  await expect
    .poll(async () => ok(await member.get("/api/me")))
    .toMatchObject({ account_type: "private_seller", phone: null, company: null });
});

test("someone who left at the code step gets a new code, and then the page they asked for", async ({
  page,
  stack,
  allowConsoleError,
}) => {
  allowConsoleError(/status of (400|500)/);
  const email = `${uniqueWord()}@example.test`;
  await page.goto("/auth");
  await page.getByRole("tab", { name: "Sign Up" }).click();
  await fillIn(page, { "Full Name": "Tama Reid", Email: email, Password: PASSWORD });
  await page.getByLabel("Profile Photo").setInputFiles(await portrait());
  await button(page, "Create Account").click();
  await expect(heading(page, "Check your email")).toBeVisible();

  await page.goto("/dashboard/enquiries?status=unread");
  await breakRoute(page, "**/api/me/uploads", "POST");
  await signInWith(page, email, PASSWORD);
  await expect(heading(page, "Check your email")).toBeVisible();
  expect(await stack.mail(email)).toHaveLength(2);
  await fillIn(page, { "Confirmation code": await stack.code(email) });
  await button(page, "Confirm").click();
  await expect(page).toHaveURL("/dashboard/enquiries?status=unread");
  await expectToast(page, "Your profile photo was not added");
  await expect(heading(page, "No unread enquiries")).toBeVisible();

  await button(page, "Sign Out").click();
  await expectToast(page, "Signed out successfully");
  await expect(page).toHaveURL("/");
  await page.getByRole("link", { name: "Manage your listings" }).click();
  await page.getByRole("tab", { name: "Sign Up" }).click();
  await fillIn(page, { "Full Name": "Tama Reid", Email: email, Password: PASSWORD });
  await button(page, "Create Account").click();
  await expectToast(page, "Error", "An account with this email already exists");
});

/** An account that an operator made, as a restore does: its owner never chose the password. */
async function operatorMadeAccount(stack) {
  const Username = `${uniqueWord().toLowerCase()}@example.test`;
  const UserAttributes = [
    { Name: "email", Value: Username },
    { Name: "email_verified", Value: "true" },
  ];
  ok(
    await stack.cognito("AdminCreateUser", {
      Username,
      UserAttributes,
      TemporaryPassword: "temporary-1",
      MessageAction: "SUPPRESS",
    }),
  );
  return Username;
}

test("the owner of a restored account resets its password and is signed in", async ({
  page,
  stack,
}) => {
  const email = await operatorMadeAccount(stack);
  ok(
    await stack.cognito("AdminSetUserPassword", {
      Username: email,
      Password: "known to nobody",
      Permanent: true,
    }),
  );
  const otherDevice = await stack.member({ email });
  await page.goto("/dashboard");
  await fillIn(page, { Email: email });
  await button(page, "Forgot your password?").click();
  await button(page, "Send Code").click();
  await expect(heading(page, "Choose a new password")).toBeVisible();
  await button(page, "Send a new code").click();
  await expectToast(page, "New code sent");
  await checkScreen(page, "reset");
  const code = await stack.code(email);
  await fillIn(page, { "Confirmation code": code, "New Password": ` ${PASSWORD}` });
  await page.keyboard.press("Enter");
  await expectToast(page, "Password cannot start or end with a space");
  await fillIn(page, { "New Password": PASSWORD });
  await button(page, "Change Password").click();
  await expect(heading(page, `Welcome back, ${email}`)).toBeVisible();
  expect((await otherDevice.get("/api/me")).status).toBe(401);
});

test("a temporary password is replaced at the first sign-in", async ({ page, stack }) => {
  const email = await operatorMadeAccount(stack);
  await page.goto("/dashboard");
  await signInWith(page, email, "temporary-1");
  await fillIn(page, { "New Password": PASSWORD });
  await button(page, "Save Password").click();
  await expect(page.getByText("Member Dashboard")).toBeVisible();
});

test("a damaged photo does not stop a sign-up, and its owner is told", async ({ page, stack }) => {
  const email = `${uniqueWord()}@example.test`;
  await page.goto("/auth");
  await page.getByRole("tab", { name: "Sign Up" }).click();
  await fillIn(page, { "Full Name": "Tama Reid", Email: email, Password: PASSWORD });
  const buffer = (await unusableFiles())["half.jpg"];
  await page
    .getByLabel("Profile Photo")
    .setInputFiles({ name: "me.jpg", mimeType: "image/jpeg", buffer });
  await button(page, "Create Account").click();
  await expect(heading(page, "Check your email")).toBeVisible();
  await fillIn(page, { "Confirmation code": await stack.code(email) });
  await button(page, "Confirm").dblclick();
  await expectToast(page, "Your profile photo was not added", "me.jpg is damaged");
});

test("a phone shows only the last two toasts", async ({ page, stack, allowConsoleError }) => {
  allowConsoleError(/status of 400/);
  await page.setViewportSize(PHONE);
  await page.goto("/auth");
  await fillIn(page, { Email: (await stack.member()).email });
  await button(page, "Forgot your password?").click();
  await button(page, "Send Code").click();
  await button(page, "Send a new code").click();
  await expect(page.getByText("New code sent")).toBeVisible();
  const toasts = page.getByRole("region", { name: "Notifications" }).getByRole("listitem");
  await page.getByLabel("New Password").press("Enter");
  await fillIn(page, { "Confirmation code": "000000", "New Password": PASSWORD });
  await page.keyboard.press("Enter");
  await expect(toasts).toHaveText([/^Validation Error/, /^Error/]);
});
