import type { ReactNode } from "react";
import Markdown, { type Components } from "react-markdown";
import { Link } from "react-router-dom";

/** A listing or a search. A seller's text can steer a model, so no other link is followed. */
const OWN_PAGE = /^\/(property\/[\w-]+|\?.*)$/;

const Heading: Components["h1"] = ({ children }) => <p className="font-semibold">{children}</p>;

const COMPONENTS: Components = {
  a: ({ href = "", children }) =>
    OWN_PAGE.test(href) ? (
      <Link to={href} className="link">
        {children}
      </Link>
    ) : (
      children
    ),
  img: ({ alt }) => alt,
  ul: ({ children }) => <ul className="list-disc space-y-1 pl-5">{children}</ul>,
  ol: ({ children, start }) => (
    <ol start={start} className="list-decimal space-y-1 pl-5">
      {children}
    </ol>
  ),
  strong: ({ children }) => <strong className="font-semibold">{children}</strong>,
  h1: Heading,
  h2: Heading,
  h3: Heading,
  h4: Heading,
};

const ELEMENTS = ["p", "li", "em", "br", ...Object.keys(COMPONENTS)];

/** A reply's Markdown. HTML in it shows as text, and an image or outside link as its words. */
export function ReplyText({ children }: { children: string }): ReactNode {
  return (
    <Markdown allowedElements={ELEMENTS} unwrapDisallowed components={COMPONENTS}>
      {children}
    </Markdown>
  );
}
