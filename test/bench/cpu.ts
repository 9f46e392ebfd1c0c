import { ok } from "#test/support/http.ts";

/** The processor time of the stack so far: gateway, functions and local servers together. */
export async function stackCpuMs(stack) {
  const { user, system } = ok(await stack.visitor().get("/_local/stack")).cpu;
  return (user + system) / 1000;
}
