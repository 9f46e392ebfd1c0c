import type { ComponentType } from "react";
import type { RouteObject } from "react-router-dom";

/** A page whose code loads when it is first visited. */
export function lazyPage(load: () => Promise<ComponentType>): Pick<RouteObject, "lazy"> {
  return { lazy: async () => ({ Component: await load() }) };
}
