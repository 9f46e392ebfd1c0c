import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import type { Profile } from "#domain/people/member.ts";
import { TextField } from "#web/shared/forms/checked-form.tsx";
import { Checkbox } from "#web/ui/checkbox.tsx";

// The fields that signing up and Settings have in common.

const ACCOUNT_TYPE_LABELS: Record<Profile["account_type"], string> = {
  private_seller: "Private Seller",
  real_estate_agent: "Real Estate Agent",
};

export const NO_AGENCY = { company: "", license_number: "", website: "" };

/** Clears the agent's fields for a private seller, who cannot see them to fix an error in one. */
export function visibleFields<Values extends { account_type?: string }>(values: Values): Values {
  return values.account_type === "real_estate_agent" ? values : { ...values, ...NO_AGENCY };
}

export function PhoneField({ placeholder }: { placeholder?: string }): ReactNode {
  return (
    <TextField
      name="phone"
      label="Phone (optional)"
      type="tel"
      autoComplete="tel"
      placeholder={placeholder}
      hint="Shown on your listings, so that buyers can call you."
    />
  );
}

export function AccountTypeFields(): ReactNode {
  const { register } = useFormContext();
  const isAgent = useWatch({ name: "account_type" }) === "real_estate_agent";
  return (
    <>
      <fieldset>
        <legend className="font-medium text-sm">Account Type</legend>
        <div className="mt-1 flex flex-wrap gap-x-6">
          {Object.entries(ACCOUNT_TYPE_LABELS).map(([value, label]) => (
            <Checkbox
              key={value}
              type="radio"
              label={label}
              value={value}
              {...register("account_type")}
            />
          ))}
        </div>
      </fieldset>
      {isAgent && (
        <div className="grid gap-4 rounded-base bg-bush-50 p-4">
          <p className="text-bush-900 text-sm">
            An agent's advertising must name the agency and say "Licensed REAA 2008". Your listings
            will show what you enter here.
          </p>
          <TextField name="company" label="Company" autoComplete="organization" />
          <TextField name="license_number" label="Licence Number" autoComplete="off" />
          <TextField
            name="website"
            label="Website (optional)"
            type="url"
            autoComplete="url"
            placeholder="https://"
          />
        </div>
      )}
    </>
  );
}
