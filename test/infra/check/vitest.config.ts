import { defineConfig } from "vitest/config";

/** `npm run check:infra`: the infrastructure tests on every environment, and the linters. */
export default defineConfig({
  test: {
    include: ["test/infra/*.test.ts", "test/infra/check/*.check.ts"],
    globalSetup: "test/infra/check/global-setup.ts",
    testTimeout: 300_000,
  },
});
