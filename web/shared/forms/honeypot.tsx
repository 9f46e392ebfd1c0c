import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";

/** A field that only a robot fills in: neither people nor autofill meet one that is not displayed. */
export function Honeypot(): ReactNode {
  const { register } = useFormContext();
  return <input hidden tabIndex={-1} autoComplete="off" {...register("leave_blank")} />;
}
