import type { ComponentProps } from "preact";
import type { Orders, Topic } from "../orders.ts";

/** For a button whose topic the inspector shows while the mouse is on it. */
export function readOnHover(
  { reading }: Orders,
  topic: Topic,
): Pick<ComponentProps<"button">, "onPointerEnter" | "onPointerLeave"> {
  const show = (shown?: Topic) => (event: PointerEvent) => {
    if (event.pointerType === "mouse") reading.value = shown;
  };
  return { onPointerEnter: show(topic), onPointerLeave: show() };
}

export function isBeingRead({ reading }: Orders, { shelf, kind }: Topic): boolean {
  return reading.value?.shelf === shelf && reading.value.kind === kind;
}
