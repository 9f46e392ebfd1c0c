type Handler = (request: never) => Promise<unknown>;

/**
 * A module's handler, loaded by its first request and not by every cold start. That works only
 * while nothing that the function starts with imports the module.
 */
export function lazily<Name extends string, Module extends Record<Name, Handler>>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const handler: Handler = async (request) => (await load())[name](request);
  return handler as Module[Name];
}
