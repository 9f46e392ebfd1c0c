import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** This file is one folder deep both as source and when bundled into `dist/`. */
export const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(PACKAGE_ROOT, "dist");
export const WEB_ROOT = join(DIST, "web");
export const COMMAND_FILE = join(DIST, "verandah.js");
