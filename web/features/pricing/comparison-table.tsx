import { Check, Minus } from "lucide-react";
import type { ReactNode } from "react";
import { TIER_RULES } from "#domain/billing/tiers.ts";
import { Card } from "#web/ui/card.tsx";
import { COMPARISON, PLANS, priceOf } from "./plans.ts";

function Value({ value }: { value: string | boolean }): ReactNode {
  if (typeof value === "string") return value;
  return value ? (
    <Check role="img" aria-label="Yes" className="mx-auto size-5 text-bush-600" />
  ) : (
    <Minus role="img" aria-label="No" className="mx-auto size-5 text-edge" />
  );
}

export function ComparisonTable(): ReactNode {
  return (
    <section className="page max-w-6xl! py-14 lg:py-20">
      <h2 id="comparison" className="text-center text-3xl sm:text-4xl">
        Compare All Features
      </h2>
      <Card className="mt-10 overflow-hidden">
        <table
          aria-labelledby="comparison"
          className="w-full text-center text-xs sm:table-fixed sm:text-sm [&_tr>*]:px-1.5 [&_tr>*]:py-3.5 [&_tr>:first-child]:pl-3 [&_tr>:first-child]:text-left sm:[&_tr>:first-child]:pl-6 [&_tr>:nth-child(3)]:bg-bush-50"
        >
          <thead>
            <tr>
              <th scope="col" className="sm:w-1/3">
                Feature
              </th>
              {PLANS.map(({ tier }) => (
                <th key={tier} scope="col" className="sm:text-base">
                  {TIER_RULES[tier].label}
                  <span className="block font-normal text-muted">{priceOf(tier)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {COMPARISON.map(([feature, valueIn]) => (
              <tr key={feature} className="border-t">
                <th scope="row" className="font-medium">
                  {feature}
                </th>
                {PLANS.map((plan) => (
                  <td key={plan.tier}>
                    <Value value={valueIn(plan)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
    </section>
  );
}
