import type { JSX } from "preact";
import type { Card } from "../kit/client.ts";
import { Glow, Picture, pine, Sky, Stars, scatter } from "./scenery.tsx";

const FAR_TREES = scatter(6, 40, (roll) => pine(roll(0, 400), roll(108, 116), roll(26, 52))).join("");
const NEAR_TREES = [pine(14, 160, 150), pine(62, 140, 104), pine(344, 138, 100), pine(390, 164, 160)].join("");
const STAKES = scatter(4, 19, (roll, at) => `M${116 + at * 10} 130v${-roll(16, 22)}l4-7 4 7V130z`).join("");
const EYES = [
  [36, 112],
  [84, 122],
  [322, 120],
  [366, 104],
  [372, 136],
] as const;

function Art(): JSX.Element {
  return (
    <Picture>
      <Sky id="wilds" colors={["#0c1030", "#23306a", "#5a5a9c"]} />
      <rect width="400" height="120" fill="url(#wilds)" />
      <Stars count={50} width={400} height={90} />
      <Glow x={292} y={36} r={50} color="#cfd8ff" />
      <path d="M296 20a17 17 0 1 0 12 26 15 15 0 0 1-12-26z" fill="#eef1ff" />
      <path d="M0 100l70-44 44 26 56-40 66 50 44-22 120 40v20H0z" fill="#2b3468" />
      <path d={`${FAR_TREES}M0 112h400v88H0z`} fill="#161f3e" />
      <ellipse cx="210" cy="152" rx="140" ry="30" fill="#3d3a34" />
      <path d={STAKES} fill="#5b3d2e" />
      <path d={NEAR_TREES} fill="#0a0f22" />
      {EYES.map(([x, y]) => (
        <g key={x}>
          <Glow x={x} y={y} r={14} color="#ff4a4a" />
          <path d={`M${x - 8} ${y - 2}l6 3-5 2zM${x + 8} ${y - 2}l-6 3 5 2z`} fill="#ff8a7a" />
        </g>
      ))}
      <Glow x={210} y={128} r={120} color="#ff9a3c" />
      <path d="M192 154l36-9M192 145l36 9" stroke="#3a2118" stroke-width="6" stroke-linecap="round" />
      <path d="M210 148q-22-4-14-28 2 6 6 7-2-18 10-31 0 14 9 22 2-3 2-8 12 32-13 38z" fill="#ff8a2a" />
      <path d="M210 148q-12-4-6-16l4 3q0-9 5-15 12 22-3 28z" fill="#ffe592" />
      <g fill="#ffd27a">
        {scatter(3, 9, (roll, key) => (
          <circle key={key} cx={roll(194, 230)} cy={roll(58, 98)} r={roll(6, 13) / 10} />
        ))}
      </g>
      <g fill="#151022" stroke="#151022" stroke-linecap="round">
        <circle cx="160" cy="110" r="7" />
        <path d="M148 152l5-33h14l5 33h-8l-4-13-4 13zM152 124l-12 6" />
        <path d="M152 124l-12 4M142 152l-4-52" stroke-width="3" />
        <path d="M137 90l5 12h-8z" fill="#dfe6ff" stroke="none" />
        <circle cx="264" cy="112" r="7" />
        <path d="M252 154l5-33h14l5 33h-8l-4-13-4 13z" />
        <path d="M270 126h18M282 108q14 18 0 36" fill="none" stroke-width="3" />
      </g>
    </Picture>
  );
}

export const survivalCard: Card = {
  title: { en: "Survival", ko: "서바이벌" },
  tagline: {
    en: "Forage by day, hold the core by night.",
    ko: "낮에는 모으고, 밤에는 코어를 지키세요.",
  },
  accent: "#a9b8ff",
  Art,
};
