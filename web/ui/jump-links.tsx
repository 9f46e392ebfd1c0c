import type { ReactNode } from "react";
import { Button } from "./button.tsx";

/** Where a page is one long column, scrolls to each of its parts. `parts` maps an id to its name. */
export function JumpLinks({ parts }: { parts: Record<string, string> }): ReactNode {
  return (
    <nav aria-label="On this page" className="flex flex-wrap gap-1.5 xl:hidden">
      {Object.entries(parts).map(([id, name]) => (
        <Button
          key={id}
          variant="secondary"
          size="sm"
          className="max-sm:px-2!"
          onClick={() => document.getElementById(id)?.scrollIntoView()}
        >
          {name}
        </Button>
      ))}
    </nav>
  );
}
