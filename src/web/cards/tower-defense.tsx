import type { JSX } from "preact";
import type { Card } from "../kit/client.ts";
import { arch, Glow, Picture, pine, Sky, scatter, turret } from "./scenery.tsx";

const ROAD = "M-10 150C60 160 120 150 170 136S250 150 300 134 340 112 352 104";
/** Where each monster stands, and how large it is. */
const HORDE = [
  [206, 138, 0.75],
  [172, 139, 0.85],
  [140, 147, 0.9],
  [104, 153, 1],
  [48, 158, 2.1],
] as const;

function Monster({ x, y, size }: { x: number; y: number; size: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <ellipse rx="12" ry="3" fill="#0004" />
      <path d="M-10 0q-4-14 2-20l-3-10 8 7h7l7-8-1 11q5 7 1 20l-5-3-3 3-4-3-4 3z" fill="#34123c" />
      <path d="M-1-17l5 2-4 2zM11-17l-4 2 3 2z" fill="#ffe27a" />
      <path d="M1-9l2 3 2-3 2 3 2-3z" fill="#fff" />
      <path d="M-9-35h19" stroke="#34123c" stroke-width="2.5" />
      <path d={`M-9-35h${Math.min(19, size * 11)}`} stroke="#ff6b5e" stroke-width="2.5" />
    </g>
  );
}

function Tower({ x, y, height, light }: { x: number; y: number; height: number; light: string }): JSX.Element {
  return (
    <>
      <Glow x={x} y={y - height - 10} r={34} color={light} />
      <path d={turret(x, y, 24, height)} fill="#3b2850" />
      <path d={`M${x - 12} ${y}v${17 - height}h6V${y}z`} fill="#7b4f6e" />
      <path d={arch(x + 2, y - height / 2.4, 6, 12)} fill={light} />
      <path d={`M${x} ${y - height - 22}l7 11-7 11-7-11z`} fill={light} />
    </>
  );
}

function Art(): JSX.Element {
  return (
    <Picture>
      <Sky id="siege" colors={["#4a2560", "#c8555a", "#ffc477"]} />
      <rect width="400" height="120" fill="url(#siege)" />
      <Glow x={120} y={88} r={110} color="#ffe0a0" />
      <circle cx="120" cy="88" r="28" fill="#ffe9b8" />
      <path d="M0 104l48-30 40 24 50-10 54-26 50 30 58-20 100 26v40H0z" fill="#9a4a66" />
      <path d={scatter(2, 22, (roll) => pine(roll(0, 300), roll(112, 118), roll(14, 28))).join("")} fill="#5d3358" />
      <path d="M0 114q140 2 260-4t140-14v104H0z" fill="#4c4a48" />
      <path d={`M322 106V74h66v32z${turret(324, 108, 16, 50)}${turret(386, 106, 16, 50)}`} fill="#3b2850" />
      <path d={`${turret(355, 76, 24, 44)}M354 40V14h2v26z`} fill="#3b2850" />
      <path d={`M356 14l20 6-20 6z${arch(353, 106, 14, 20)}${arch(355, 62, 5, 10)}`} fill="#ffc861" />
      <path d={ROAD} fill="none" stroke="#c08d62" stroke-width="17" />
      <Tower x={236} y={126} height={58} light="#8fe3ff" />
      <path d="M236 57l-22 22 6 6-24 14 8 5-28 18M204 104l2 18" fill="none" stroke="#dff8ff" stroke-width="2" />
      {HORDE.map(([x, y, size]) => (
        <Monster key={x} x={x} y={y} size={size} />
      ))}
      <path d="M0 184q160-22 400-30v46H0z" fill="#2e2c3a" />
      <Tower x={318} y={186} height={66} light="#ffb347" />
      <path d="M312 104Q200 10 92 92" fill="none" stroke="#ffd9a0" stroke-width="2" stroke-dasharray="2 7" />
      <Glow x={90} y={94} r={22} color="#ffb347" />
      <circle cx="90" cy="94" r="5" fill="#fff3c9" />
    </Picture>
  );
}

export const towerDefenseCard: Card = {
  title: { en: "Tower Defense", ko: "타워 디펜스" },
  tagline: {
    en: "Guard your lane with towers, and send monsters down your rival's.",
    ko: "타워로 내 길을 지키고, 상대의 길에는 몬스터를 보내세요.",
  },
  accent: "#f6b352",
  Art,
};
