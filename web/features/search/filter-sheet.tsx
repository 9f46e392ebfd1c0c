import { Popover } from "radix-ui";
import { type ReactNode, useState } from "react";
import type { Search } from "#domain/search/filters.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { AllFilters, SomeFilters } from "./filter-form.tsx";
import type { QuickFilter } from "./quick-filters.ts";
import { useSearchUrl } from "./use-search-url.ts";

type FilterSheetProps = {
  /** Without it, the sheet holds every filter. */
  quick: QuickFilter | undefined;
  /** The button that opened it. */
  button: HTMLElement;
  onApply: (draft: Search) => void;
  onClose: () => void;
};

/** The search bar's filters, in a dialog. Where there is room, a few hang from their button. */
export function FilterSheet({ quick, button, onApply, onClose }: FilterSheetProps): ReactNode {
  const [draft, setDraft] = useState(useSearchUrl().search);
  const [isRoomy] = useState(matchMedia("(min-width: 48rem) and (min-height: 32rem)").matches);
  const form = { draft, onChange: setDraft, onApply, isInDialog: !quick || !isRoomy };

  if (!quick || !isRoomy) {
    return (
      <Dialog open onOpenChange={onClose} title={quick?.title ?? "Advanced Filters"} wide={!quick}>
        <div className="[--inset:--spacing(5)] sm:[--inset:--spacing(7)]">
          {quick ? <SomeFilters {...form} names={quick.filters} /> : <AllFilters {...form} />}
        </div>
      </Dialog>
    );
  }
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={{ current: button }} />
      <Popover.Portal>
        <Popover.Content
          aria-label={quick.title}
          align="start"
          sideOffset={8}
          collisionPadding={16}
          className="z-35 w-100 animate-appear overflow-hidden rounded-base border bg-surface p-(--inset) shadow-raised outline-none [--inset:--spacing(5)]"
          // The button closes the sheet itself, and would open it again if this had closed it.
          onInteractOutside={(event) =>
            event.target instanceof Node && button.contains(event.target) && event.preventDefault()
          }
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) button.focus();
          }}
        >
          <SomeFilters {...form} names={quick.filters} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
