import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Checkbox } from "./checkbox.tsx";
import { toast } from "./toast.tsx";

type TaskCheckboxProps = Omit<ComponentProps<typeof Checkbox>, "onChange"> & {
  /** Settles once `checked` shows the change. */
  save: (isChecked: boolean) => Promise<unknown>;
  /** Ticks that share this are saved one at a time. */
  queue: string;
};

/** A tick that shows at once, and goes back if it cannot be saved. */
export function TaskCheckbox({ save, queue, checked, ...rest }: TaskCheckboxProps): ReactNode {
  const [wanted, setWanted] = useState<boolean>();
  const { mutate } = useMutation({
    mutationFn: save,
    scope: { id: queue },
    onError: (error) => toast.error("That was not saved", error.message),
  });
  return (
    <Checkbox
      {...rest}
      checked={wanted ?? checked}
      onChange={({ target }) => {
        setWanted(target.checked);
        mutate(target.checked, { onSettled: () => setWanted(undefined) });
      }}
    />
  );
}
