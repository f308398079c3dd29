import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { refusalOf } from "../../client/calls.ts";
import { useHasPaused } from "../kit/confirm.tsx";
import { refusalText } from "../kit/refusals.ts";
import { type Text, t } from "../kit/text.ts";
import { banText } from "../safety/ban.tsx";

interface FormProps {
  action: Text;
  isDangerous?: boolean;
  /** Gets the fields by name. A rejection is shown beside them, and what was typed stays. */
  onSubmit(field: (name: string) => string): Promise<void>;
  children?: ComponentChildren;
}

export function Form({ action, isDangerous, onSubmit, children }: FormProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown }>();
  // A dangerous form opens under the pointer, where a double click would send it.
  const isEarly = !useHasPaused() && isDangerous;
  const submit = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = new FormData(form);
    setBusy(true);
    try {
      await onSubmit((name) => String(fields.get(name) ?? ""));
      setFailure(undefined);
      form.reset();
    } catch (error) {
      setFailure({ error });
    }
    setBusy(false);
  };
  // The server judges the fields, so that its reasons are the only ones and come in the player's language.
  return (
    <form class="stack" aria-label={t(action)} noValidate onSubmit={submit}>
      {children}
      {failure && (
        <p class="bad" role="alert">
          {[refusalText(refusalOf(failure.error)), banText(failure.error)].join(" ").trim()}
        </p>
      )}
      <button type="submit" class={isDangerous ? "danger" : "primary"} disabled={isBusy || isEarly}>
        {t(action)}
      </button>
    </form>
  );
}

interface FieldProps {
  label: Text;
  name: string;
  /** What a browser may fill in, which also decides the field's type. */
  holds: "nickname" | "email" | "current-password" | "new-password";
  initial?: string;
}

export function Field({ label, name, holds, initial }: FieldProps): JSX.Element {
  const type = holds === "nickname" ? "text" : holds === "email" ? "email" : "password";
  return (
    <label class="field">
      {t(label)}
      <input name={name} type={type as "text"} autocomplete={holds} defaultValue={initial} />
    </label>
  );
}
