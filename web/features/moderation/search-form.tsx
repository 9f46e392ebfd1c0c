import { type ReactNode, useEffect, useState } from "react";
import { useSearchParams } from "react-router-dom";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Field, Input } from "#web/ui/field.tsx";

export function useSearchText(): string {
  return useSearchParams()[0].get("q")?.trim() ?? "";
}

type SearchFormProps = {
  label: string;
  action: string;
  error?: string;
  busy: boolean;
  maxLength?: number;
  /** Called when the same text is sent again. */
  onRepeat: () => void;
};

/** Puts its text in the URL, so that Back and a reload find the same results. */
export function SearchForm({
  label,
  action,
  error,
  busy,
  maxLength,
  onRepeat,
}: SearchFormProps): ReactNode {
  const [params, setParams] = useSearchParams();
  const q = useSearchText();
  const [typed, setTyped] = useState(q);
  useEffect(() => setTyped(q), [q]);
  return (
    <Card className="mb-4 p-4">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (typed.trim() === q) onRepeat();
          else setParams({ ...Object.fromEntries(params), q: typed.trim() });
        }}
      >
        <Field label={label} error={error}>
          <div className="flex gap-2">
            <Input
              type="search"
              autoCapitalize="none"
              maxLength={maxLength}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Button type="submit" busy={busy} className="shrink-0">
              {action}
            </Button>
          </div>
        </Field>
      </form>
    </Card>
  );
}
