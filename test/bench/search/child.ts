import { fork } from "node:child_process";
import { once } from "node:events";

/** Starts a script beside this one, with only these variables, and waits for its first message. */
export async function startChild(script, argument, environment) {
  const child = fork(new URL(script, import.meta.url), [argument], {
    env: { PATH: process.env.PATH, ...environment },
    execArgv: ["--import", "tsx", "--expose-gc"],
  });
  const failed = once(child, "close").then(([code]) => {
    throw new Error(`${script} ${argument} ended with code ${code}`);
  });
  const [message] = await Promise.race([once(child, "message"), failed]);
  return { message, stop: () => child.kill() };
}

/** Runs one of the measurements in probe.ts. */
export async function probe(environment, ...call) {
  return (await startChild("./probe.ts", JSON.stringify(call), environment)).message;
}
