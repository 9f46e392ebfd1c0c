// One instance's life, as on Lambda: load the bundle, and answer one event.
import { PassThrough } from "node:stream";

const [url, event] = process.argv.slice(2);
let status;
globalThis.awslambda = {
  streamifyResponse: (handler) => (input, context) =>
    handler(input, new PassThrough().resume(), context),
  HttpResponseStream: {
    from(stream, { statusCode }) {
      status = statusCode;
      return stream;
    },
  },
};

const { handler } = await import(url);
const answer = await handler(JSON.parse(event), { getRemainingTimeInMillis: () => 29_000 });
const { user, system } = process.cpuUsage();
process.send({
  status: status ?? answer?.statusCode ?? 200,
  ms: performance.now(),
  cpuMs: (user + system) / 1000,
  megabytes: process.memoryUsage.rss() / 2 ** 20,
});
process.disconnect();
