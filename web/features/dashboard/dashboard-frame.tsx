import { clsx } from "clsx";
import { Menu, PanelLeft, Search, X } from "lucide-react";
import { Dialog } from "radix-ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Logo } from "#web/shared/site/logo.tsx";
import { useBackToClose } from "#web/ui/back-to-close.ts";
import { Button, LinkButton } from "#web/ui/button.tsx";
import { Sidebar } from "./sidebar.tsx";
import { type SidebarState, useSidebar } from "./use-sidebar.ts";

const TOGGLE = {
  variant: "ghost",
  size: "icon",
  "aria-label": "Toggle Sidebar",
  "aria-keyshortcuts": "Control+B Meta+B",
} as const;

function Drawer({ isOpen, setOpen }: SidebarState): ReactNode {
  useBackToClose(isOpen, () => setOpen(false));
  return (
    <Dialog.Root open={isOpen} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>
        <Button {...TOGGLE}>
          <Menu aria-hidden className="size-6!" />
        </Button>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 bg-ink/55" />
        <Dialog.Content
          aria-describedby={undefined}
          className="on-dark fixed inset-y-0 left-0 z-50 w-72 shadow-raised"
        >
          <Dialog.Title className="sr-only">Dashboard menu</Dialog.Title>
          <Dialog.Close
            aria-label="Close"
            className="absolute top-2.5 right-2 grid size-11 place-items-center rounded-base text-white"
          >
            <X aria-hidden className="size-5" />
          </Dialog.Close>
          <Sidebar onNavigate={() => setOpen(false)} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** The sidebar and top bar around every dashboard page. */
export function DashboardFrame({ children }: { children: ReactNode }): ReactNode {
  const sidebar = useSidebar();
  const { isDrawer, isOpen, setOpen } = sidebar;
  return (
    <div className="flex min-h-dvh">
      {!isDrawer && (
        <aside
          aria-label="Sidebar"
          className={clsx("sticky top-0 h-dvh shrink-0 print:hidden", isOpen ? "w-64" : "w-12")}
        >
          <Sidebar iconsOnly={!isOpen} />
        </aside>
      )}
      <div className="min-w-0 flex-1">
        <header className="sticky top-0 z-40 flex h-header items-center gap-2 border-b bg-ground px-2 sm:px-4 print:hidden">
          {isDrawer ? (
            <Drawer {...sidebar} />
          ) : (
            <Button {...TOGGLE} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              <PanelLeft aria-hidden />
            </Button>
          )}
          <Link to="/" className="rounded-base text-bush-900">
            <Logo />
          </Link>
          <LinkButton to="/" variant="ghost" className="ml-auto">
            <Search aria-hidden />
            <span className="max-sm:sr-only">Browse homes</span>
          </LinkButton>
        </header>
        <main id="main" tabIndex={-1}>
          {children}
        </main>
      </div>
    </div>
  );
}
