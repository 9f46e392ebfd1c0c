import type { ReactNode } from "react";
import type { Choice, ImportReport } from "#domain/routes/imports.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { Button } from "#web/ui/button.tsx";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { Differences } from "./differences.tsx";
import { RowList, rowsLabel } from "./row-list.tsx";
import type { Answers } from "./send-import.ts";

type Props = { report: ImportReport; answers: Answers; onAnswer: (answers: Answers) => void };

function choiceLabel({ listing, address }: Choice): string {
  if (!listing) return `Add a new listing at ${address}`;
  const { title } = listing;
  return `Update ${title === listing.address ? title : `${title} (${listing.address})`}`;
}

export function Questions({ report, answers, onAnswer }: Props): ReactNode {
  const questions = report.rejected.flatMap(({ row, message, choices }) =>
    choices ? { row, message, choices } : [],
  );
  // Two files can number their homes alike, which questions every row. A doubtful value is rarer.
  const additions = questions
    .filter(({ choices }) => choices.length > 1)
    .flatMap(({ row, choices }) =>
      choices.filter(({ listing }) => !listing).map((choice) => [row, choice] as const),
    );

  function answer(row: number, choice?: Choice): void {
    const next = new Map(answers);
    if (choice) next.set(row, choice);
    else next.delete(row);
    onAnswer(next);
  }

  const lines = questions.map(({ row, message, choices }) => ({
    label: rowsLabel(report, [row]),
    content: (
      <fieldset className="min-w-0">
        <legend className="font-medium">{message}.</legend>
        {[undefined, ...choices].map((choice) => (
          <div key={choice?.confirm ?? "none"}>
            <Checkbox
              type="radio"
              name={`row-${row}`}
              label={choice ? choiceLabel(choice) : "Leave this row out"}
              checked={answers.get(row)?.confirm === choice?.confirm}
              onChange={() => answer(row, choice)}
            />
            <div className="-mt-2 pb-2 pl-7.5">
              <Differences differences={choice?.differences ?? []} />
            </div>
          </div>
        ))}
      </fieldset>
    ),
  }));
  return (
    <RowList title="To check" lines={lines}>
      <p className="mt-1 text-muted text-sm">These rows change nothing unless you say so.</p>
      {additions.length > 1 && (
        <Button
          variant="secondary"
          size="sm"
          className="my-2"
          onClick={() => onAnswer(new Map([...answers, ...additions]))}
        >
          Treat {formatNumber(additions.length)} rows as other homes, and add them
        </Button>
      )}
    </RowList>
  );
}
