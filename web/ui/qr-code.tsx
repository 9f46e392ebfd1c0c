import type { ReactNode } from "react";
import { encode } from "uqr";

/** The standard asks for four blank modules around the code. */
const QUIET_ZONE = 4;

type QrCodeProps = { url: string; label: string; className: string };

export function QrCode({ url, label, className }: QrCodeProps): ReactNode {
  const { data, size } = encode(url, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
