import type { Stage } from "#domain/deployment/environment.ts";

/** `verandah-<stage>[-<part>]`: the name of each stack, function, alarm and dashboard. */
export function resourceName(stage: Stage, part?: string): string {
  return ["verandah", stage, part].filter(Boolean).join("-");
}

export function parameterPrefix(stage: Stage): string {
  return `/verandah/${stage}`;
}
