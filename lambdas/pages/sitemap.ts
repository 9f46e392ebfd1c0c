import { escapeHtml } from "#domain/text/html.ts";

export type SitemapEntry = { path: string; changedAt?: string };

/** The protocol allows 50,000, but that many would pass the 6 MB that a Lambda may answer. */
const URLS_PER_SITEMAP = 20_000;

function document(root: string, item: string, site: string, entries: SitemapEntry[]): string {
  const items = entries.map(({ path, changedAt }) => {
    const lastmod = changedAt ? `<lastmod>${changedAt}</lastmod>` : "";
    return `<${item}><loc>${escapeHtml(site + path)}</loc>${lastmod}</${item}>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${items.join("")}</${root}>
`;
}

/**
 * One page of the sitemap, or null past the last. With no `page`, it is the whole sitemap if that
 * fits in one file, and otherwise an index of the pages.
 */
export function sitemapXml(site: string, entries: SitemapEntry[], page?: number): string | null {
  const pages = Math.max(1, Math.ceil(entries.length / URLS_PER_SITEMAP));
  if (page === undefined && pages > 1) {
    // A sitemap may list only what lies under its own folder, so the parts stay at the root.
    const parts = Array.from({ length: pages }, (_, i) => ({ path: `/sitemap.xml?page=${i + 1}` }));
    return document("sitemapindex", "sitemap", site, parts);
  }
  const index = (page ?? 1) - 1;
  if (index >= pages) return null;
  const start = index * URLS_PER_SITEMAP;
  return document("urlset", "url", site, entries.slice(start, start + URLS_PER_SITEMAP));
}
