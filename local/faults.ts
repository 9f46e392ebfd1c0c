import type { Writable } from "node:stream";
import { z } from "zod";
import { bedrockFaultSchema } from "./bedrock/faults.ts";
import { type Endpoints, json, readJson } from "./http.ts";

const count = z.int().min(0);

const SERVICES = ["dynamodb", "s3", "ses", "stripe", "bedrock"] as const;

/** An HTTP/1 or HTTP/2 response. */
type Answer = Writable & { writeHead(status: number, headers: Record<string, number>): unknown };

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
    /** The service takes calls, does nothing with them and never answers. */
    hang: z.strictObject({
      service: z.enum(SERVICES),
      /** Only the next call hangs. */
      once: z.boolean().default(false),
      /** The headers arrive, and then the body stalls. */
      midAnswer: z.boolean().default(false),
    }),
    /** Every function has this long, in place of its own timeout. */
    functionTimeoutMs: z.int().min(1),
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

  /** True where this call is to hang. The caller must then leave `answer` open. */
  hangs(service: (typeof SERVICES)[number], answer: Answer): boolean {
    const { hang } = this.active;
    if (hang?.service !== service) return false;
    if (hang.once) delete this.active.hang;
    if (hang.midAnswer) {
      answer.writeHead(200, { "content-length": 2 });
      answer.write("{");
    }
    return true;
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
