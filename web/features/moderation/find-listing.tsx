import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "#web/shared/api/api.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Field, Input } from "#web/ui/field.tsx";
import { MODERATION_KEY } from "./queries.ts";
import { ReviewCard } from "./review-card.tsx";

function listingIdIn(text: string): string {
  return /\/property\/([\w-]+)/.exec(text)?.[1] ?? text.trim();
}

/** For a listing that nobody has reported on the site. */
export function FindListing(): ReactNode {
  const [typed, setTyped] = useState("");
  const [id, setId] = useState("");
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: [MODERATION_KEY, "listing", id],
    queryFn: () => api("GET /api/admin/properties/{id}", { params: { id } }),
    enabled: id !== "",
  });
  return (
    <>
      <Card className="p-4">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (id && id === listingIdIn(typed)) void refetch();
            else setId(listingIdIn(typed));
          }}
        >
          <Field
            label="Listing link or ID"
            error={
              error ? errorMessage(error, "We could not look it up. Please try again.") : undefined
            }
          >
            <Input required value={typed} onChange={({ target }) => setTyped(target.value)} />
          </Field>
          <Button type="submit" busy={isFetching} className="mt-3">
            Look up
          </Button>
        </form>
      </Card>
      {data && !error && (
        <ul className="mt-3">
          <ReviewCard review={data} />
        </ul>
      )}
    </>
  );
}
