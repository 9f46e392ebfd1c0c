import type { ReactNode } from "react";
import { DETAIL_FIELDS, DETAIL_NAMES, type DetailName } from "#domain/listings/fields.ts";
import { CheckField, Pair, Section, SelectField, TextField } from "./controls.tsx";

const FLAGS = DETAIL_NAMES.filter((name) => DETAIL_FIELDS[name].kind === "flag");
const OTHERS = DETAIL_NAMES.filter((name) => !FLAGS.includes(name));

/** An area gets the whole keyboard, so that a seller can type "2.5ha". */
const KEYBOARDS = { line: "text", area: "text", whole: "numeric", dollars: "decimal" } as const;

function DetailControl({ name }: { name: DetailName }): ReactNode {
  const field = DETAIL_FIELDS[name];
  const shared = { name, hint: field.hint };
  if (field.kind === "flag") return <CheckField {...shared} />;
  if (field.kind === "choice") {
    const none = field.blank ? undefined : "Not stated";
    return <SelectField {...shared} options={field.options} none={none} />;
  }
  return <TextField {...shared} inputMode={KEYBOARDS[field.kind]} />;
}

export function DetailsSection(): ReactNode {
  return (
    <Section title="Property Details">
      <div className="grid grid-cols-3 @md:gap-4 gap-3">
        <TextField name="beds" inputMode="numeric" />
        <TextField name="baths" inputMode="decimal" />
        <TextField name="carparks" inputMode="numeric" />
      </div>
      <Pair>
        <TextField name="floor_sqm" inputMode="numeric" />
        <TextField name="land_sqm" hint="Hectares work too, such as 2.5ha." />
        {OTHERS.map((name) => (
          <DetailControl key={name} name={name} />
        ))}
      </Pair>
      <div className="-my-2 flex flex-wrap gap-x-8">
        {FLAGS.map((name) => (
          <DetailControl key={name} name={name} />
        ))}
      </div>
    </Section>
  );
}
