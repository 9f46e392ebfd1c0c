import { clsx } from "clsx";
import { Menu, X } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import { Link, useLocation } from "react-router-dom";
import { Logo } from "#web/shared/site/logo.tsx";
import { useSiteConfig } from "#web/shared/site/site-config.ts";
import { useBackToClose } from "#web/ui/back-to-close.ts";
import { Button } from "#web/ui/button.tsx";
import { MemberLinks } from "./member-links.tsx";

const PAGES = [
  { label: "Home", to: "/", isCurrent: (path: string, search: string) => path === "/" && !search },
  { label: "Buy", to: "/", isCurrent: (path: string, search: string) => path === "/" && !!search },
  { label: "Pricing", to: "/pricing", isCurrent: (path: string) => path === "/pricing" },
];

/** One set of links: a bar on a wide screen, and a menu that drops from it on a phone. */
export function Header(): ReactNode {
  const { pathname, search, key } = useLocation();
  const logoLink = useSiteConfig()?.links.logo ?? "/";
  // The menu is open only at the location where it was opened, so any navigation closes it.
  const [openedAt, setOpenedAt] = useState<string>();
  const isOpen = openedAt === key;
  const close = (): void => setOpenedAt(undefined);
  if (openedAt && !isOpen) close();
  useBackToClose(isOpen, close);
  const menuId = useId();
  const menuButton = useRef<HTMLButtonElement>(null);

  return (
    <header className="sticky top-0 z-40 h-header border-b bg-ground print:hidden">
      <nav
        aria-label="Main"
        className="page flex h-full items-center gap-6 lg:gap-10"
        onKeyDown={(event) => {
          if (event.key !== "Escape" || !isOpen) return;
          close();
          menuButton.current?.focus();
        }}
        onBlur={({ currentTarget, relatedTarget }) => {
          if (relatedTarget && !currentTarget.contains(relatedTarget)) close();
        }}
      >
        <Link to={logoLink} className="rounded-base text-bush-900">
          <Logo />
        </Link>
        <Button
          ref={menuButton}
          variant="ghost"
          size="icon"
          aria-label="Menu"
          aria-expanded={isOpen}
          aria-controls={menuId}
          className="-mr-2 ml-auto md:hidden"
          onClick={() => setOpenedAt(isOpen ? undefined : key)}
        >
          {isOpen ? (
            <X aria-hidden className="size-6!" />
          ) : (
            <Menu aria-hidden className="size-6!" />
          )}
        </Button>
        <div
          id={menuId}
          className={clsx(
            "flex min-w-0 flex-1 justify-between gap-3 md:items-center",
            "max-md:absolute max-md:inset-x-0 max-md:top-full max-md:flex-col max-md:border-y max-md:bg-ground max-md:p-4 max-md:shadow-raised",
            !isOpen && "max-md:hidden",
          )}
        >
          <ul className="flex max-md:flex-col md:gap-1">
            {PAGES.map(({ label, to, isCurrent }) => (
              <li key={label}>
                <Link
                  to={to}
                  aria-current={isCurrent(pathname, search) ? "page" : undefined}
                  className="flex min-h-11 items-center rounded-base px-3 font-medium decoration-2 decoration-accent underline-offset-8 hover:bg-sunken aria-[current]:underline md:text-sm"
                >
                  {label}
                </Link>
              </li>
            ))}
          </ul>
          <MemberLinks />
        </div>
      </nav>
    </header>
  );
}
