import { ArrowUp, Square } from "lucide-react";
import type { ReactNode, Ref } from "react";
import { LIMITS } from "#domain/limits.ts";
import { Button } from "#web/ui/button.tsx";
import { Input } from "#web/ui/field.tsx";
import { useStore } from "#web/ui/store.ts";
import { draft, stop } from "./chat.ts";

type Props = {
  inputRef: Ref<HTMLInputElement>;
  isPending: boolean;
  isOnListing: boolean;
  onAsk: (question: string) => void;
};

export function Composer({ inputRef, isPending, isOnListing, onAsk }: Props): ReactNode {
  const text = useStore(draft);
  function submit(): void {
    if (isPending || !text.trim()) return;
    draft.set("");
    onAsk(text.trim());
  }

  return (
    <div className="border-t bg-surface px-3 pt-3 pb-2">
      <div className="flex gap-2">
        <Input
          ref={inputRef}
          aria-label="Your question"
          placeholder={isOnListing ? "Ask about this home" : "Ask about homes for sale"}
          autoComplete="off"
          enterKeyHint="send"
          maxLength={LIMITS.chatQuestion}
          value={text}
          onChange={({ target }) => draft.set(target.value)}
          onKeyDown={({ key, nativeEvent }) =>
            key === "Enter" && !nativeEvent.isComposing && submit()
          }
        />
        {/* One button in two roles, so that focus stays on it. */}
        <Button
          size="icon"
          variant={isPending ? "secondary" : "primary"}
          aria-label={isPending ? "Stop" : "Send"}
          onClick={isPending ? stop : submit}
        >
          {isPending ? (
            <Square aria-hidden className="fill-current p-0.5" />
          ) : (
            <ArrowUp aria-hidden />
          )}
        </Button>
      </div>
      <p className="mt-2 text-center text-muted text-xs">
        Answers can be wrong. Not legal or financial advice.
      </p>
    </div>
  );
}
