import * as Phaser from "phaser";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** More pixels than this cost frames and show no difference. */
const MAX_PIXEL_RATIO = 2;

interface PlayfieldProps {
  /** Called once, when the playfield is mounted. */
  scene: () => Phaser.Scene;
  background?: string;
}

/** A Phaser game that fills its nearest positioned parent. Keys and sound are the kit's, not Phaser's. */
export function Playfield({ scene, background = "#000" }: PlayfieldProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mount(box.current as HTMLDivElement, scene(), background), []);
  return <div class="playfield" ref={box} />;
}

function mount(parent: HTMLElement, scene: Phaser.Scene, backgroundColor: string): () => void {
  const pixels = (cssPixels: number): number =>
    Math.max(1, Math.round(cssPixels * Math.min(devicePixelRatio, MAX_PIXEL_RATIO)));
  const game = new Phaser.Game({
    parent,
    scene,
    backgroundColor,
    scale: { mode: Phaser.Scale.NONE, width: pixels(parent.clientWidth), height: pixels(parent.clientHeight) },
    input: { keyboard: false, activePointers: 3 },
    render: { antialiasGL: false },
    audio: { noAudio: true },
    disableContextMenu: true,
    autoFocus: false,
    banner: false,
  });
  const resizes = new ResizeObserver(() => game.scale.resize(pixels(parent.clientWidth), pixels(parent.clientHeight)));
  game.events.once(Phaser.Core.Events.POST_STEP, () => resizes.observe(parent));
  game.events.once(Phaser.Core.Events.POST_RENDER, () => parent.dispatchEvent(new Event("drawn", { bubbles: true })));
  return () => {
    resizes.disconnect();
    game.destroy(true);
  };
}
