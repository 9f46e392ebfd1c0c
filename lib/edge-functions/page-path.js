// A pasted link often gains a final slash, and the HTTP API has no route for that path.
// biome-ignore lint/correctness/noUnusedVariables: CloudFront calls it by name.
function handler(event) {
  event.request.uri = event.request.uri.replace(/\/$/, "");
  return event.request;
}
