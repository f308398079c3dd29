/** Browsers send no click for a tap while another finger is down, such as the thumb on the stick. This sends it. */
export function clickForSecondFingers(): void {
  const pressed = new Map<number, HTMLButtonElement | null>();
  let isMultiTouch = false;
  let hasClicked = false;

  const press = ({ pointerType, pointerId, isPrimary, target }: PointerEvent): void => {
    if (pointerType !== "touch") return;
    isMultiTouch = !isPrimary;
    pressed.set(pointerId, (target as Element).closest("button"));
  };
  const lift = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const button = pressed.get(pointerId);
    pressed.delete(pointerId);
    hasClicked = isMultiTouch && !!button?.contains(document.elementFromPoint(clientX, clientY));
    if (hasClicked) button?.click();
  };
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener("pointercancel", ({ pointerId }) => pressed.delete(pointerId), true);
  // A browser that would click after all must not click twice.
  addEventListener("touchend", (event) => hasClicked && event.cancelable && event.preventDefault(), true);
}
