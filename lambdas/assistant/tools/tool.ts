import type { z } from "zod";
import type { Matches } from "#domain/assistant/chat.ts";

/** What the page knows about the visitor, which the model cannot change. */
export type Visit = { showDemoData: boolean | undefined };

export type Tool<Input, Result extends object> = {
  description: string;
  /** Shown to the visitor while it runs. */
  activity: string;
  input: z.ZodType<Input>;
  /** `result` goes to the model and `matches` to the page. A `Problem` is told to the model. */
  run(input: Input, visit: Visit): Promise<{ result: Result; matches?: Matches }>;
};
