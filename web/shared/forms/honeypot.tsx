import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";

/** A hidden field that catches robots. People and autofill never fill it in. */
export function Honeypot(): ReactNode {
  const { register } = useFormContext();
  return <input hidden tabIndex={-1} autoComplete="off" {...register("leave_blank")} />;
}
