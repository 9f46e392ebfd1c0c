import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Command } from "commander";
import { withLocalStack } from "#bin/target.ts";
import { invokeHere } from "#local/functions/runtime.ts";
import type { Reply } from "#local/http.ts";
import { UserError } from "#local/user-error.ts";

type Options = { as?: string; body?: string; header?: string[] };

async function readBody(file: string | undefined): Promise<Buffer> {
  if (!file) return Buffer.alloc(0);
  if (file === "-") return buffer(process.stdin);
  return readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new UserError(`${file} cannot be read (${code}).`);
  });
}

function parseHeader(line: string): [string, string] {
  const [, name, value = ""] = /^([\w-]+):\s*(.*)$/.exec(line) ?? [];
  if (!name) throw new UserError(`"${line}" is not a header. Write it as "Name: value".`);
  return [name.toLowerCase(), value];
}

async function signIn(origin: string, email: string): Promise<string> {
  const answer = await fetch(`${origin}/_local/members`, {
    method: "POST",
    body: JSON.stringify({ email }),
  });
  const { tokens, message } = await answer.json();
  if (!answer.ok) throw new UserError(`--as ${email}: ${message}`);
  return tokens.IdToken;
}

/** The status goes to stderr, so that the body can be piped. */
function print({ status, headers, body }: Reply): void {
  console.error(`HTTP ${status}`);
  const text = String(body);
  if (text)
    console.log(
      String(headers?.["content-type"]).includes("json")
        ? JSON.stringify(JSON.parse(text), null, 2)
        : text,
    );
  if (status >= 400) process.exitCode = 1;
}

async function invoke(verb: string, path: string, options: Options): Promise<void> {
  const { matchRoute, toEvent, toReply } = await import("#local/gateway/event.ts");
  const { decodeJwt } = await import("jose");
  const method = verb.toUpperCase();
  const url = new URL(path, "http://localhost");
  const match = matchRoute(method, url.pathname);
  if (!match) throw new UserError(`There is no route for ${method} ${url.pathname}.`);
  const { key, access, function: name } = match.route;
  if (access !== "public" && !options.as)
    throw new UserError(`${key} needs a member. Add --as EMAIL.`);
  const body = await readBody(options.body);
  const headers = Object.fromEntries((options.header ?? []).map(parseHeader));

  await withLocalStack(async (origin) => {
    const token = options.as && (await signIn(origin, options.as));
    if (token) headers.authorization = `Bearer ${token}`;
    const event = toEvent({ method, url, headers, body }, match, {
      originSecret: process.env.ORIGIN_SECRET ?? "",
      claims: token && access !== "public" ? decodeJwt(token) : null,
    });
    print(toReply(await invokeHere(name, event)));
  });
}

export const invokeCommand = new Command("invoke")
  .description("run one handler on the local data, in this process, and print its answer")
  .argument("<method>", "such as GET")
  .argument("<path>", "such as /api/properties?suburb=Ponsonby")
  .option("--as <email>", "call as this member, who is created if need be")
  .option("--body <file>", "the request's body; - reads standard input")
  .option("--header <line...>", 'such as "Idempotency-Key: 1"')
  .action(invoke);
