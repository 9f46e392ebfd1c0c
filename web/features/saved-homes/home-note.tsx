import { queryOptions, useQuery } from "@tanstack/react-query";
import { NotebookPen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "#web/shared/api/api.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { hasDraft } from "#web/shared/browser/use-draft.ts";
import { NoteField } from "#web/shared/forms/note-field.tsx";
import { LIVE } from "#web/shared/member/member-queries.ts";
import { Button } from "#web/ui/button.tsx";

const notesQuery = queryOptions({
  ...LIVE,
  queryKey: ["me", "home-notes"],
  queryFn: () => api("GET /api/me/saved-home-notes"),
});

async function saveNote(propertyId: string, note: string): Promise<void> {
  const notes = await api("PUT /api/me/favourites/{propertyId}/note", {
    params: { propertyId },
    body: { note },
  });
  await queryClient.cancelQueries(notesQuery);
  queryClient.setQueryData(notesQuery.queryKey, notes);
}

/** A member's private note on a saved home. */
export function HomeNote({ id, title }: { id: string; title: string }): ReactNode {
  const name = `home-note.${id}`;
  const [isEditing, setEditing] = useState(() => hasDraft(name));
  const notes = useQuery(notesQuery).data?.items;
  if (!notes) return null;
  const saved = notes.find((one) => one.id === id)?.note ?? null;
  const about = <span className="sr-only"> on {title}</span>;
  if (isEditing) {
    return (
      <NoteField
        name={name}
        label={<>Private note{about}</>}
        saved={saved}
        save={(note) => saveNote(id, note)}
        takesFocus
      />
    );
  }
  return (
    <div className="text-sm">
      {saved && <p className="mb-1 whitespace-pre-line rounded-base bg-gold-50 p-3">{saved}</p>}
      <Button variant="ghost" size="sm" onClick={() => setEditing(true)}>
        <NotebookPen aria-hidden />
        <span>
          {saved ? "Edit note" : "Add a note"}
          {about}
        </span>
      </Button>
    </div>
  );
}
