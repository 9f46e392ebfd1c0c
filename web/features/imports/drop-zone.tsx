import { clsx } from "clsx";
import { FileUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatBytes, LIMITS } from "#domain/limits.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { buttonClass } from "#web/ui/button.tsx";

export function DropZone({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const [isOver, setOver] = useState(false);
  return (
    <label
      className={clsx(
        "flex cursor-pointer flex-col items-center gap-3 rounded-base border-2 border-dashed px-6 py-12 text-center transition-colors",
        "hover:border-bush-700 has-focus-visible:border-bush-700 has-focus-visible:outline-2 has-focus-visible:outline-offset-2",
        isOver ? "border-bush-700 bg-bush-50" : "border-edge/60 bg-surface",
      )}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        const [file] = event.dataTransfer.files;
        if (file) onFile(file);
      }}
    >
      <FileUp aria-hidden className="size-9 text-bush-700" />
      <span className="font-display text-xl">Drop a CSV, Excel or REAXML file here</span>
      <span className={buttonClass()}>Choose a file</span>
      <span className="text-muted text-sm">
        Up to {formatNumber(LIMITS.importListings)} listings and {formatBytes(LIMITS.importBytes)}.
        Nothing is saved until you confirm.
      </span>
      <input
        type="file"
        className="sr-only"
        accept=".csv,.tsv,.txt,.xlsx,.xls,.xml"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Lets the same file be chosen again once it is mended.
          target.value = "";
        }}
      />
    </label>
  );
}
