import type { JSX } from "preact";
import { arch, Glow, pine, Sky, Stars, scatter, turret } from "./scenery.tsx";

const WIDTH = 1600;
const HEIGHT = 900;

function ridge(seed: number, y: number, rise: number, steps: number): string {
  const peaks = scatter(seed, steps + 1, (roll, step) => {
    const height = step % 2 ? roll(rise / 2, rise) : roll(0, rise / 2);
    return `${(step * WIDTH) / steps + (step % steps && roll(-24, 24))} ${y - height}`;
  });
  return `M0 ${HEIGHT}L${peaks.join("L")}V${HEIGHT}z`;
}

function forest(seed: number, y: number, height: number, count: number): string {
  const trees = scatter(seed, count, (roll) => pine(roll(0, WIDTH), y + roll(0, 14), roll(height / 2, height)));
  return `${trees.join("")}M0 ${y}H${WIDTH}V${HEIGHT}H0z`;
}

const KEEP = [
  "M1110 400l46-70 34-18 12-36h216l16 38 40 22 50 64z",
  "M1214 280v-44h196v44z",
  turret(1218, 290, 30, 92),
  turret(1404, 290, 30, 84),
  turret(1276, 280, 44, 122),
  "M1316 280V150h-6l25-62 25 62h-6v130z",
  "M1334 92V62l26 8-24 8v14z",
  "M1354 240v-34l16-18 16 18v34z",
].join("");
const WINDOWS = [
  arch(1335, 180, 8, 18),
  arch(1335, 218, 7, 14),
  arch(1268, 208, 6, 14),
  arch(1284, 208, 6, 14),
  arch(1218, 240, 6, 12),
  arch(1404, 246, 6, 12),
  arch(1304, 278, 18, 28),
].join("");
const CLOUDS = scatter(5, 9, (roll) => `M${roll(-100, WIDTH)} ${roll(120, 270)}h${roll(90, 280)}`).join("");
const BIRDS = scatter(3, 6, (roll) => `M${roll(1090, 1210)} ${roll(110, 180)}q5-5 9 1q4-6 9-1`).join("");

/** The hold at sunset, behind every page. */
export function Landscape(): JSX.Element {
  return (
    <svg class="landscape" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMidYMin slice" aria-hidden="true">
      <Sky id="dusk" colors={["#100c28", "#26174a", "#5c2a63", "#bf5159", "#f7a45c"]} />
      <rect width={WIDTH} height="360" fill="url(#dusk)" />
      <Stars count={130} width={WIDTH} height={220} />
      <Glow x={1290} y={236} r={380} color="#ff9d5c" />
      <circle cx="1290" cy="236" r="118" fill="#ffcf8a" />
      <path d={CLOUDS} stroke="#ffb08a" stroke-width="7" stroke-linecap="round" opacity="0.14" />
      <path d={BIRDS} fill="none" stroke="#24143a" stroke-width="2" />
      <path d={ridge(11, 350, 110, 18)} fill="#7a3a68" />
      <path d={ridge(4, 385, 90, 13)} fill="#4a2757" />
      <path d={KEEP} fill="#24163c" stroke="#24163c" />
      <path d={WINDOWS} fill="#ffd27a" />
      <path d={forest(7, 398, 62, 130)} fill="#24163c" />
      <path d={forest(8, 560, 130, 70)} fill="#19112e" />
      <path d={forest(9, 780, 240, 36)} fill="#0d0b1a" />
    </svg>
  );
}
