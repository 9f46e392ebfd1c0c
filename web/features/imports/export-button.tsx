import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { nzDay } from "#domain/time/nz-time.ts";
import { apiResponse } from "#web/shared/api/api.ts";
import { saveFile } from "#web/shared/browser/save-file.ts";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";

async function saveParts(part = 1, cursor?: string): Promise<void> {
  const response = await apiResponse("GET /api/me/listings-export", { query: { cursor } });
  const next = response.headers.get("x-next-cursor");
  const suffix = next || cursor ? `-part-${part}` : "";
  saveFile(`listings-${nzDay(new Date())}${suffix}.csv`, await response.blob());
  if (next) await saveParts(part + 1, next);
}

export function ExportButton(): ReactNode {
  const save = useMutation({
    mutationFn: () => saveParts(),
    onError: (error) => toast.error("Failed to export your listings", error.message),
  });
  return (
    <Button variant="secondary" busy={save.isPending} onClick={() => save.mutate()}>
      {!save.isPending && <Download aria-hidden />}
      Export my listings
    </Button>
  );
}
