import { z } from "zod";
import { turnSchema } from "./turn.ts";

export const bedrockFaultSchema = z
  .strictObject({
    /**
     * The first three refuse a call. The rest strike halfway through a turn that has text:
     * an exception frame, a dropped connection, a stream that just ends, and one that hangs.
     */
    fail: z.enum(["throttled", "denied", "timeout", "exception", "cut", "truncated", "silent"]),
    /** Replaces the offline assistant: a turn for each round of tools. The last one repeats. */
    script: z.array(turnSchema).min(1),
    /** The pause after each word of a chat answer. */
    wordMs: z.int().min(0),
  })
  .partial();

export type BedrockFault = z.output<typeof bedrockFaultSchema>;
