// A path with no file extension is one of the web app's own routes. CloudFront's error pages
// could do this too, but they would turn the API's 403 and 404 into HTML as well.
// biome-ignore lint/correctness/noUnusedVariables: CloudFront calls it by name.
function handler(event) {
  const request = event.request;
  if (!/\.[^/]+$/.test(request.uri)) request.uri = "/index.html";
  return request;
}
