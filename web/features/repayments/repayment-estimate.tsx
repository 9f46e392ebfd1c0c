import { type ReactNode, useState } from "react";
import { DEFAULT_LOAN, type Loan, repayments } from "#domain/prices/repayments.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { Card } from "#web/ui/card.tsx";
import { Field, Input } from "#web/ui/field.tsx";
import { readLoan, shownAsRead, type TypedLoan } from "./read-loan.ts";

const FIELDS = [
  { name: "price", label: "Purchase price", inputMode: "text" },
  { name: "deposit", label: "Deposit ($ or %)", inputMode: "text" },
  { name: "ratePercent", label: "Interest rate (%)", inputMode: "decimal" },
  { name: "years", label: "Term (years)", inputMode: "numeric" },
] as const;

function whole(dollars: number): string {
  return formatDollars(Math.round(dollars));
}

function Result({ loan }: { loan: Loan }): ReactNode {
  const monthly = repayments(loan, "month");
  return (
    <>
      <p>
        <span className="font-display font-semibold text-4xl text-bush-700 tracking-tight">
          {whole(repayments(loan, "week").payment)}
        </span>{" "}
        a week
      </p>
      <p className="mt-1">
        or {whole(repayments(loan, "fortnight").payment)} a fortnight, or {whole(monthly.payment)} a
        month
      </p>
      <p className="mt-3 text-muted text-sm">
        Borrowing {whole(monthly.borrowed)}, with {whole(monthly.totalInterest)} of interest in all
        if paid monthly.
      </p>
    </>
  );
}

type Props = { price: number | null /** The price is the middle of a guide. */; isGuide: boolean };

export function RepaymentEstimate({ price, isGuide }: Props): ReactNode {
  const [edits, setEdits] = useState<Partial<TypedLoan>>({});
  const typed: TypedLoan = {
    price: price === null ? "" : whole(price),
    deposit: `${DEFAULT_LOAN.depositPercent}%`,
    ratePercent: String(DEFAULT_LOAN.ratePercent),
    years: String(DEFAULT_LOAN.years),
    ...edits,
  };
  const { loan, errors } = readLoan(typed);
  const hints = loan && shownAsRead(typed, loan);
  return (
    <>
      <Card className="grid overflow-hidden md:grid-cols-2">
        <div className="grid grid-cols-2 content-start gap-4 p-4 sm:p-5">
          {FIELDS.map(({ name, label, inputMode }) => (
            <Field key={name} label={label} hint={hints?.[name]} error={errors[name]}>
              <Input
                inputMode={inputMode}
                autoComplete="off"
                value={typed[name]}
                onChange={({ target }) => setEdits({ ...edits, [name]: target.value })}
              />
            </Field>
          ))}
        </div>
        <div
          role="status"
          aria-label="Estimated repayments"
          className="flex min-h-44 flex-col justify-center bg-bush-50 p-4 sm:p-6"
        >
          {loan ? (
            <Result loan={loan} />
          ) : (
            <p className="text-muted">
              {typed.price.trim() ? "Check the figures" : "Enter the price you have in mind"} to see
              the repayments.
            </p>
          )}
        </div>
      </Card>
      <p className="mt-3 text-muted text-sm">
        {isGuide && "The starting price is the middle of the price guide. "}
        An estimate for a table loan at an example rate, without fees, rates or insurance. It is not
        an offer or financial advice.
      </p>
    </>
  );
}
