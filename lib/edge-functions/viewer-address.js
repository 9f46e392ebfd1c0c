// Rate limits count by this header. A viewer can forge the start of X-Forwarded-For, but not this.
// biome-ignore lint/correctness/noUnusedVariables: CloudFront calls it by name.
function handler(event) {
  event.request.headers["x-viewer-address"] = { value: event.viewer.ip };
  return event.request;
}
