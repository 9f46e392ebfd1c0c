import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { FILES_LEFT_OUT } from "#test/support/thorough.ts";

const env = {
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
  CDK_DISABLE_CLI_TELEMETRY: "true",
};

/** Limits for a test that hangs, generous enough for a loaded machine. */
const shared = {
  env,
  // By default a two-core machine gets one.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  testTimeout: 120_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000 } },
};

/** Unit tests that mock or change a module, or fake the clock, which no other file may inherit. */
const ISOLATED = "test/unit/**/*.isolated.test.ts";

export const API_TESTS = {
  ...shared,
  name: "api",
  include: ["test/api/**/*.test.ts"],
  globalSetup: "test/support/api-global-setup.ts",
  setupFiles: "test/support/api.ts",
  // Each has a stack of its own, since faults apply to a whole stack.
  maxWorkers: 2,
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: "unit",
          include: ["test/unit/**/*.test.{ts,tsx}"],
          exclude: [ISOLATED],
          // Files share their imports, which halves the time.
          isolate: false,
        },
      },
      { test: { ...shared, name: "isolated", include: [ISOLATED] } },
      { test: { ...API_TESTS, exclude: FILES_LEFT_OUT, sequence: { groupOrder: 1 } } },
      {
        test: {
          ...shared,
          name: "infra",
          include: ["test/infra/**/*.test.ts"],
          globalSetup: "test/infra/support/global-setup.ts",
          // After the API tests, whose AWS calls it checks against the IAM policies.
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
