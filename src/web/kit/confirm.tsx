import { type ComponentProps, createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKey } from "./keys.ts";
import { t } from "./text.ts";

/** Longer than the gap in a double click. */
const QUIET_MS = 600;

const CANCEL = { en: "Cancel", ko: "취소" };

interface ConfirmProps {
  question: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before a loss. Going ahead takes another button, and a pause first, so no repeated press can do it. */
export function Confirm({ question, action, onConfirm, onClose }: ConfirmProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const hasPaused = useHasPaused();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const goAhead = (): void => {
    onClose();
    onConfirm();
  };
  return createPortal(
    <dialog ref={dialog} class="panel stack confirm" role="alertdialog" aria-label={question} onClose={onClose}>
      <p>{question}</p>
      <div class="row even">
        <button type="button" onClick={({ detail: clicks }) => clicks < 2 && onClose()}>
          {t(CANCEL)}
        </button>
        <button
          type="button"
          class="danger"
          aria-disabled={!hasPaused}
          onClick={({ detail: clicks }) => hasPaused && clicks < 2 && goAhead()}
        >
          {action}
        </button>
      </div>
    </dialog>,
    document.body,
  );
}

/** Whether the player has kept their hands still for a moment since the component was mounted. */
export function useHasPaused(): boolean {
  const [hasPaused, setPaused] = useState(false);
  useLayoutEffect(() => {
    let timer: number | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => setPaused(true), QUIET_MS);
    };
    wait();
    addEventListener("pointerdown", wait, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", wait, true);
    };
  }, []);
  return hasPaused;
}

interface ConfirmButtonProps
  extends Pick<ConfirmProps, "action" | "onConfirm">,
    Pick<ComponentProps<"button">, "children" | "class" | "title" | "aria-label" | "aria-pressed"> {
  /** Without one there is nothing to lose, and a press acts at once. */
  question: string | undefined;
  keys?: string | readonly string[];
  disabled?: boolean;
}

export function ConfirmButton({ question, action, onConfirm, keys = [], ...button }: ConfirmButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const hasQuestion = question !== undefined && !button.disabled;
  const press = (): void => (hasQuestion ? setAsking(true) : onConfirm());
  useKey(keys, () => button.disabled || press());
  useLayoutEffect(() => setAsking(false), [hasQuestion]);
  return (
    <>
      <button type="button" {...button} onClick={press} />
      {isAsking && hasQuestion && (
        <Confirm question={question} action={action} onConfirm={onConfirm} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
