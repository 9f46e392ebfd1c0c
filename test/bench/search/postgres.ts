import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";

const DEBIAN_ROOT = "/usr/lib/postgresql";
const NOBODY = 65_534;

/** All data stays in memory. JIT is off, because it costs more than it saves on such short queries. */
const TUNING = {
  shared_buffers: "2GB",
  effective_cache_size: "4GB",
  work_mem: "64MB",
  maintenance_work_mem: "512MB",
  random_page_cost: 1.1,
  default_statistics_target: 1000,
  jit: "off",
  fsync: "off",
  autovacuum: "off",
  max_wal_size: "4GB",
  listen_addresses: "",
};

function findPrograms() {
  const debian = existsSync(DEBIAN_ROOT) ? readdirSync(DEBIAN_ROOT).sort((a, b) => b - a) : [];
  const folders = process.env.POSTGRES_BIN
    ? [process.env.POSTGRES_BIN]
    : [...debian.map((v) => join(DEBIAN_ROOT, v, "bin")), ...process.env.PATH.split(delimiter)];
  const found = folders.find((folder) => existsSync(join(folder, "initdb")));
  if (found) return found;
  throw new Error(
    "PostgreSQL was not found. Install it (apt install postgresql, or conda-forge's postgresql) " +
      "and, if it is not on PATH, set POSTGRES_BIN to the folder that holds initdb.",
  );
}

export async function connect(host) {
  const client = new pg.Client({ host, port: 5432, user: "bench", database: "postgres" });
  await client.connect();
  return client;
}

/** A throwaway server on a Unix socket in `host`, its data folder. */
export async function startPostgres() {
  const programs = findPrograms();
  const host = mkdtempSync(join(tmpdir(), "verandah-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(host, user.uid, user.gid);
  const options = { ...user, cwd: host, env: {} };
  // The C locale is the quickest at comparing and at folding case.
  const setUp = ["-D", host, "-U", "bench", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
  execFileSync(join(programs, "initdb"), setUp, options);

  const settings = Object.entries(TUNING).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  const server = spawn(join(programs, "postgres"), ["-D", host, "-k", host, ...settings], options);
  await new Promise((resolve, reject) => {
    let log = "";
    server.stderr.on("data", (chunk) => {
      log += chunk;
      if (log.includes("ready to accept connections")) resolve();
    });
    server.once("exit", () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });

  const client = await connect(host);
  return {
    host,
    client,
    version: (await client.query("SHOW server_version")).rows[0].server_version,
    async stop() {
      await client.end();
      if (server.kill("SIGQUIT")) await once(server, "exit");
      rmSync(host, { recursive: true, force: true });
    },
  };
}
