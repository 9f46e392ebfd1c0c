import { RotateCcw } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Button } from "#web/ui/button.tsx";
import type { Exchange } from "./chat.ts";
import { MatchList } from "./match-list.tsx";
import { ReplyText } from "./reply-text.tsx";

const BUBBLE = "w-fit max-w-[92%] rounded-base px-3.5 py-2.5";
const DOT_DELAYS = ["0ms", "200ms", "400ms"];

/** Memoised, or each new word would parse every earlier reply again. */
export const Reply = memo(function Reply({ text }: { text: string }): ReactNode {
  return (
    <article
      aria-label="Assistant"
      className={`${BUBBLE} space-y-2 rounded-tl-sm border bg-surface`}
    >
      <ReplyText>{text}</ReplyText>
    </article>
  );
});

function Typing({ activity }: Pick<Exchange, "activity">): ReactNode {
  return (
    <p role="status" className="flex min-h-10 items-center gap-1 px-1 text-muted">
      {DOT_DELAYS.map((animationDelay) => (
        <span
          key={animationDelay}
          style={{ animationDelay }}
          className="size-1.5 animate-bounce rounded-full bg-bush-500"
        />
      ))}
      <span className={activity ? "ml-2" : "sr-only"}>{activity ?? "The assistant is typing"}</span>
    </p>
  );
}

/** `onRetry` is given for the last exchange alone. */
type Props = { exchange: Exchange; onRetry?: () => void };

export function ExchangeMessages({ exchange, onRetry }: Props): ReactNode {
  const { question, answer, matches, isPending, activity } = exchange;
  return (
    <div className="space-y-3">
      <article
        aria-label="You"
        className={`${BUBBLE} ml-auto whitespace-pre-wrap rounded-br-sm bg-bush-700 text-white`}
      >
        {question}
      </article>
      {answer && <Reply text={answer} />}
      {isPending && <Typing activity={answer ? undefined : activity} />}
      {/* Cards wait for the last word, so that they never slide from under a finger. */}
      {!isPending && matches.map((each) => <MatchList key={each.path} matches={each} />)}
      {!isPending && !answer && (
        <p className="flex items-center justify-end gap-3 text-muted">
          Not answered
          {onRetry && (
            <Button variant="secondary" size="sm" onClick={onRetry}>
              <RotateCcw aria-hidden />
              Try again
            </Button>
          )}
        </p>
      )}
    </div>
  );
}
