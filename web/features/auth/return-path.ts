/** Where to go after signing in: the page asked for, as long as it is on this site. */
export function returnPath(next: string | null, origin: string): string {
  if (!next?.startsWith("/") || /^\/\s*[/\\]/.test(next)) return "/";
  const url = new URL(next, origin);
  const isSafe = url.origin === origin && !/^\/(\/|auth\b)/.test(url.pathname);
  return isSafe ? url.pathname + url.search + url.hash : "/";
}
