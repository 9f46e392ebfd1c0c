import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { nzDay } from "#domain/time/nz-time.ts";
import { apiResponse } from "#web/shared/api/api.ts";
import { saveFile } from "#web/shared/browser/save-file.ts";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";

async function downloadEnquiries(): Promise<void> {
  const parts: Blob[] = [];
  let cursor: string | null = null;
  do {
    const response: Response = await apiResponse("GET /api/me/enquiries.csv", {
      query: { cursor },
    });
    parts.push(await response.blob());
    cursor = response.headers.get("x-next-cursor");
  } while (cursor);
  saveFile(`enquiries-${nzDay(new Date())}.csv`, new Blob(parts, { type: "text/csv" }));
}

export function DownloadButton(): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: downloadEnquiries,
    onError: (error) => toast.error("Failed to download enquiries", error.message),
  });
  return (
    <Button variant="secondary" busy={isPending} onClick={() => mutate()}>
      {!isPending && <Download aria-hidden />}
      Download CSV
    </Button>
  );
}
