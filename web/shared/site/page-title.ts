import { useEffect } from "react";
import { useProductName } from "./site-config.ts";

/** Names the tab. Undefined leaves the title alone, for a page that is still loading. */
export function usePageTitle(title: string | undefined): void {
  const productName = useProductName();
  useEffect(() => {
    if (title) document.title = `${title} | ${productName}`;
  }, [title, productName]);
}
