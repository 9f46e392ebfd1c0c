import { defineConfig } from "vitest/config";
import { API_TESTS } from "../../vitest.config.ts";

/** `npm run check:dynamodb`: every API test, against moto or the server at DYNAMODB_ENDPOINT. */
export default defineConfig({
  test: {
    ...API_TESTS,
    globalSetup: "test/dynamodb/global-setup.ts",
    // moto answers on one core, so a second file would only make the first one's calls time out.
    maxWorkers: 1,
  },
});
