import type { JSX } from "preact";
import type { Choice } from "./client.ts";
import { t } from "./text.ts";

interface PickerProps extends Pick<Choice, "label" | "values"> {
  picked: string | undefined;
  onPick(value: string): void;
}

/** A row of buttons, of which one is pressed. */
export function Picker({ label, values, picked, onPick }: PickerProps): JSX.Element {
  return (
    <fieldset class="picker" aria-label={t(label)}>
      {values.map(({ value, label, hint }) => (
        <button
          key={value}
          type="button"
          title={hint && t(hint)}
          aria-pressed={value === picked}
          onClick={() => onPick(value)}
        >
          {t(label)}
        </button>
      ))}
    </fieldset>
  );
}
