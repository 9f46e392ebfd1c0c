import { readFileSync } from "node:fs";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { preview } from "#test/unit/imports/preview.ts";

// Reads, matches and plans each file named, and prints what that took. Any other error is a crash.

function answer(bytes) {
  try {
    preview(bytes);
    return "read";
  } catch (error) {
    if (error instanceof Problem) return `refused, ${error.status}`;
    throw error;
  }
}

const results = process.argv.slice(2).map((path) => {
  const bytes = readFileSync(path);
  const before = process.cpuUsage();
  const result = answer(bytes);
  const { user, system } = process.cpuUsage(before);
  return { path, result, seconds: (user + system) / 1e6 };
});
console.log(JSON.stringify({ results, megabytes: process.resourceUsage().maxRSS / 1024 }));
