import { expect, ok } from "./e2e.ts";

export const NEW_PROPERTY = "/dashboard/property/new";
export const editPath = ({ id }) => `/dashboard/property/${id}/edit`;

/** The property form's controls, as a seller finds them. */
export function propertyForm(page) {
  const field = (name) =>
    page.getByLabel(name, { exact: true }).and(page.locator("input, select, textarea"));
  const button = (name) => page.getByRole("button", { name, exact: true });
  const fill = async (values) => {
    for (const [name, value] of Object.entries(values)) await field(name).fill(value);
  };
  return {
    field,
    button,
    fill,
    photos: page.getByRole("list", { name: "Photos", exact: true }).getByRole("listitem"),
    preview: page.getByRole("region", { name: "Preview" }),

    async fillRequired(title = "Sunny villa") {
      await fill({ Suburb: "Ponsonby", City: "Auckland" });
      await fill({ "Street address": "2/39 Rata St", Title: title });
    },

    /** Takes bytes under their file names. A type follows from each name, as it does in a browser. */
    async choose(files) {
      const types = { jpg: "image/jpeg", svg: "image/svg+xml", txt: "text/plain" };
      const chooser = page.waitForEvent("filechooser");
      await button("Upload Images").click();
      await (await chooser).setFiles(
        Object.entries(files).map(([name, buffer]) => ({
          name,
          buffer,
          mimeType: types[name.split(".").at(-1)] ?? "application/octet-stream",
        })),
      );
    },

    expectToast: (text) =>
      expect(page.getByRole("region", { name: "Notifications" })).toContainText(text),

    expectDashboard: () => expect(page).toHaveURL(/\/dashboard$/),
  };
}

/** The member's one listing. */
export async function onlyListing(member) {
  const { items } = ok(await member.get("/api/me/properties"));
  expect(items).toHaveLength(1);
  return items[0];
}

/** Lets the next such request reach the server, and drops its answer. */
export async function loseNextAnswer(page, url, method) {
  let isLost = false;
  await page.route(url, async (route) => {
    if (isLost || route.request().method() !== method) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

/** Holds photos on their way to the bucket, until the function that it gives is called. */
export async function holdUploads(page, finish, options) {
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/X-Amz-Signature/, (route) => released.then(() => finish(route)), options);
  return release;
}
