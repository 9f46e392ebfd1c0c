import { expect, ok, test } from "#test/support/e2e.ts";
import { breakRoute, button, expectToast, fillIn, heading, link } from "#test/support/screens.ts";

function storedIdToken(page) {
  return page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.endsWith(".idToken"))?.[1],
  );
}

async function withExpiredToken(stack, member) {
  const IdToken = await stack.reissue(member.token, { exp: 1 });
  return { ...member, tokens: { ...member.tokens, IdToken } };
}

test("an expired token is refreshed unseen, and other tabs follow a sign-out", async ({
  page,
  context,
  stack,
  signIn,
}) => {
  const member = await withExpiredToken(stack, await stack.member());
  await signIn(member);
  await page.goto("/dashboard");
  await expect(heading(page, "Welcome back, Test Seller")).toBeVisible();
  expect(await storedIdToken(page)).not.toBe(member.tokens.IdToken);
  await page.reload();
  await expect(heading(page, "Welcome back, Test Seller")).toBeVisible();

  const otherTab = await context.newPage();
  await otherTab.goto("/terms");
  await expect(link(otherTab, member.email)).toBeVisible();
  await button(otherTab, "Sign out").click();
  await expect(page).toHaveURL("/auth?next=%2Fdashboard");
  await fillIn(page, { Email: member.email, Password: member.password });
  await button(page, "Sign In").click();
  await expect(link(otherTab, member.email)).toBeVisible();
});

test("a sign-in that cannot be refreshed says so, and leads back to the same page", async ({
  page,
  stack,
  signIn,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400/);
  const member = await withExpiredToken(stack, await stack.member());
  ok(await stack.cognito("AdminUserGlobalSignOut", { Username: member.email }));
  await signIn(member);
  await page.goto("/dashboard/settings");
  await expect(page.getByText("Your sign-in has expired")).toBeVisible();
  await fillIn(page, { Email: member.email, Password: member.password });
  await button(page, "Sign In").click();
  await expect(heading(page, "Profile Information")).toBeVisible();
});

test("an outage does not end the session, and a failed sign-out says so", async ({
  page,
  member,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 500/);
  const mend = await breakRoute(page, "**/config.json");
  await page.goto("/dashboard");
  await expect(heading(page, "We could not load your dashboard")).toBeVisible();
  await button(page, "Sign Out").click();
  await expectToast(page, "Failed to sign out");
  await mend();
  await button(page, "Try again").click();
  await expect(heading(page, "Welcome back, Test Seller")).toBeVisible();
  await expect(page.getByRole("list", { name: "Totals" })).toBeVisible();
  expect(await storedIdToken(page)).toBe(member.token);
});
