import type { ReactNode } from "react";
import { encode } from "uqr";

/** The standard asks for four blank modules around the code. */
const QUIET_ZONE = 4;

export function QrCode({ url, className }: { url: string; className: string }): ReactNode {
  const { data, size } = encode(url, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label="QR code that opens this listing"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
