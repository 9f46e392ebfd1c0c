import { buildServer, buildWeb } from "./bundle.ts";

await buildServer();
if (!process.argv.includes("--server")) await buildWeb();
