import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { relative, sep } from "node:path";
import { createServer } from "vite";
import { close, LOOPBACK, listen } from "#local/http.ts";
import { COMMAND_FILE, PACKAGE_ROOT } from "#local/paths.ts";
import { readSettings } from "#local/settings.ts";
import { buildServer, SERVER_SOURCES } from "./bundle.ts";

// Vite serves the pages, with hot reload, and passes these on to a stack behind it.
const STACK_PATHS = "^/(api/|_local/|media/(?!demo/)|config\\.json|sitemap\\.xml|robots\\.txt)";

const probe = createHttpServer();
const stackUrl = new URL(await listen(probe));
await close(probe);

const { PORT } = readSettings(process.env);
const vite = await createServer({
  clearScreen: false,
  server: {
    host: LOOPBACK,
    port: PORT,
    strictPort: true,
    proxy: { [STACK_PATHS]: stackUrl.origin },
  },
});
await vite.listen().catch(({ message }: Error) => {
  console.error(`${message}. Set PORT to another.`);
  process.exit(1);
});
const siteUrl = `http://localhost:${new URL(vite.resolvedUrls?.local[0] ?? "").port}`;

let stack: ChildProcess | undefined;

async function stopStack(): Promise<void> {
  if (stack?.kill()) await once(stack, "exit");
}

/** The stack keeps its port, so that signed-in pages stay signed in. */
async function restartStack(): Promise<void> {
  await buildServer();
  await stopStack();
  stack = fork(COMMAND_FILE, ["start"], {
    env: { ...process.env, PORT: stackUrl.port, SITE_URL: siteUrl },
    execArgv: ["--enable-source-maps"],
  });
}

let restarts = restartStack();
let pending: NodeJS.Timeout | undefined;

vite.watcher.add(SERVER_SOURCES).on("all", (event, file) => {
  const [folder = ""] = relative(PACKAGE_ROOT, file).split(sep);
  if (event !== "change" || !SERVER_SOURCES.includes(folder)) return;
  clearTimeout(pending);
  pending = setTimeout(() => {
    // The bundler prints its own errors, and the last good build keeps running.
    restarts = restarts.then(restartStack).catch(() => {});
  }, 100);
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => Promise.all([stopStack(), vite.close()]).then(() => process.exit()));
}
