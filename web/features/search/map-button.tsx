import { LayoutGrid, Map as MapIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "#web/ui/button.tsx";
import { ignoreSecondClick } from "./second-click.ts";
import { useKeptFocus } from "./use-kept-focus.ts";
import { useSearchUrl } from "./use-search-url.ts";

export function MapButton({ children, ...look }: ComponentProps<typeof Button>): ReactNode {
  const { isMap, setMap } = useSearchUrl();
  return (
    <Button
      ref={useKeptFocus("map button")}
      variant="secondary"
      {...look}
      onClickCapture={ignoreSecondClick}
      onClick={() => setMap(!isMap)}
    >
      {isMap ? <LayoutGrid aria-hidden /> : <MapIcon aria-hidden />}
      {isMap ? "Hide map" : "Show map"}
      {children}
    </Button>
  );
}
