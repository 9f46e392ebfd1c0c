import { z } from "zod";
import { turnSchema } from "./turn.ts";

export const bedrockFaultSchema = z
  .strictObject({
    /**
     * `throttled`, `denied` and `timeout` refuse the call. The others break a text answer halfway.
     * In order, they send an exception frame, drop the connection, end the stream early and hang.
     */
    fail: z.enum(["throttled", "denied", "timeout", "exception", "cut", "truncated", "silent"]),
    /** Replaces the offline assistant: a turn for each round of tools. The last one repeats. */
    script: z.array(turnSchema).min(1),
    /** The pause after each word of a chat answer. */
    wordMs: z.int().min(0),
  })
  .partial();

export type BedrockFault = z.output<typeof bedrockFaultSchema>;
