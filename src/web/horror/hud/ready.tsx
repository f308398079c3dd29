import type { JSX } from "preact";
import { ConfirmButton } from "../../kit/confirm.tsx";
import { requestOnce, useSource } from "../../kit/room.ts";
import { t } from "../../kit/text.ts";
import { WORDS } from "../words.ts";
import type { PanelProps } from "./panel.ts";

interface ReadyProps extends PanelProps {
  /** Which vote this button is for. The state may already have moved on to the next. */
  shopping?: boolean;
  question?: string;
  disabled?: boolean;
}

export function Ready({ source, me, shopping = false, question, disabled }: ReadyProps): JSX.Element {
  useSource(source);
  const ready = !me.ready;
  const vote = (): void => void requestOnce(source.room, "ready", { ready, shopping }, { quiet: ["vote-over"] });
  const action = t(shopping ? WORDS.next : WORDS.leave);
  return (
    <ConfirmButton
      class={ready ? "primary horror-ready" : "small horror-ready"}
      keys="KeyR"
      aria-pressed={me.ready || undefined}
      disabled={disabled}
      question={ready ? question : undefined}
      action={action}
      onConfirm={vote}
    >
      <kbd class="mouse-only">R</kbd>
      {ready ? action : t(WORDS.waiting)}
    </ConfirmButton>
  );
}
