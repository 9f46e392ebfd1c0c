import { z } from "zod";
import { bedrockFaultSchema } from "./bedrock/faults.ts";
import { type Endpoints, json, readJson } from "./http.ts";

const count = z.int().min(0);

const faultsSchema = z
  .strictObject({
    /** Index updates wait this long, or until the faults change. */
    indexLagMs: count,
    /** One DynamoDB call in this many is throttled. 1 throttles them all. */
    throttleEvery: count,
    /** Batch reads and writes process half of what they are given. */
    partialBatches: z.boolean(),
    /** One write fails, in a way that the SDK does not retry. */
    failWrite: z.strictObject({
      nth: z.int().min(1).default(1),
      /** Counts only writes to partitions that begin with this. */
      partition: z.string().default(""),
      /** The write takes effect and its answer is lost. */
      applied: z.boolean().default(false),
    }),
    sesDown: z.boolean(),
    stripeDown: z.boolean(),
    s3Down: z.boolean(),
    bedrock: bedrockFaultSchema,
  })
  .partial();

export type ActiveFaults = z.output<typeof faultsSchema>;

/** What the local servers have been told to get wrong. */
export class Faults {
  active: ActiveFaults = {};
  /** A change to the faults is acknowledged only after these callbacks finish. */
  readonly onChange: (() => Promise<void>)[] = [];

  async #set(faults: ActiveFaults): Promise<void> {
    this.active = faults;
    await Promise.all(this.onChange.map((settle) => settle()));
  }

  readonly endpoints: Endpoints = {
    "GET /_local/faults": () => json(this.active),
    "PUT /_local/faults": async ({ request }) => {
      await this.#set(await readJson(request, faultsSchema));
      return json(this.active);
    },
    "DELETE /_local/faults": async () => {
      await this.#set({});
      return { status: 204 };
    },
  };
}
