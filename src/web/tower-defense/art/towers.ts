import type { TowerKind } from "../../../games/tower-defense/content/towers.ts";
import { box, type Figure, INK, oval, type Shape, star } from "../../kit/drawing/figure.ts";
import { battlements, GROUND, paired, spike, spread, taper, wall } from "./shapes.ts";
import { SHADOW } from "./style.ts";

export interface TowerArt {
  color: string;
  /** Seen from the side. */
  body: Figure;
  /** Pointing along +x, around its own origin. */
  head: Figure;
  /** How far above the tower's centre the head sits. */
  mountPx: number;
  /** The head turns slowly instead of aiming. */
  spins?: boolean;
}

const STEEL = "#c4cad9";
const IRON = "#4a5068";
const WOOD = "#a86c3a";
const STONE = "#b9b4c8";
const COPPER = "#e0904c";
const GOLD = "#f3c14f";
const BONE = "#f6ecd6";

/** The shapes, from this tier on. */
const from = (least: number, tier: number, ...shapes: Shape[]): Shape[] => (tier >= least ? shapes : []);
const door = (half: number, height: number): Shape => [
  INK,
  `M${-half} ${GROUND + 3}v${-height}a1 1 0 0 1 ${2 * half} 0v${height}z`,
  "flat",
];

const ART: Record<TowerKind, (tier: number) => TowerArt> = {
  /** A lookout on stilts, then a stone tower, then a keep with two turrets. */
  arrow(tier) {
    const [color, top] = ["#e9b872", -10 - 8 * tier];
    const stilts: Figure = [
      [WOOD, paired((side) => `M${side * 18} 17L${side * 11} -14H${side * 6}L${side * 12} 17z`)],
      ["#7a4a2a", "M-13 10L10-10M13 10L-10-10", 3],
      [color, box(-17, top, 34, 8)],
    ];
    const keep: Figure = [
      ...from(
        3,
        tier,
        [STONE, paired((side) => taper(8, 7, -12, GROUND, side * 21))],
        ["#e0485a", paired((side) => spike(side * 21, -12, 10, 19))],
      ),
      ...wall(STONE, 17, 13, top),
      [color, battlements(18, top, 4)],
      door(5, 11),
    ];
    const bolts = spread(tier, 8, (y) => `M-10 ${y - 1.5}H13v-3l9 4.5l-9 4.5v-3H-10z`);
    return {
      color,
      mountPx: 7 - top,
      body: tier === 1 ? stilts : keep,
      head: [
        [WOOD, "M0-18Q18 0 0 18Q9 0 0-18z"],
        [BONE, bolts],
      ],
    };
  },

  /** A low bunker, which gains ammunition drums and then chimneys. */
  gatling(tier) {
    const [color, half, top] = ["#ffd94a", 15 + 3 * tier, 2 - 6 * tier];
    return {
      color,
      mountPx: 6 - top,
      body: [
        ...from(3, tier, [IRON, paired((side) => box(side * 19 - 4, -36, 8, 34) + box(side * 19 - 6, -40, 12, 5))]),
        ...wall("#7d8a6a", half, half - 7, top),
        [color, box(3 - half, 4, 2 * half - 6, 6), "flat"],
        [INK, spread(2 + tier, 8, (x) => `M${x - 3} 10l3-6h3l-3 6z`), "flat"],
        ...from(
          2,
          tier,
          [color, paired((side) => oval(side * (half + 1), 5, 7, 10))],
          [IRON, paired((side) => oval(side * (half + 1), 5, 3, 4)), "flat"],
        ),
      ],
      head: [
        [STEEL, spread(1 + tier, 5, (y) => box(2, y - 1.5, 19 + 3 * tier, 3))],
        [IRON, box(15, -3 - 3 * tier, 4, 6 + 6 * tier)],
        [color, oval(-2, 0, 8 + 2 * tier)],
        [IRON, oval(-2, 0, 4), "flat"],
      ],
    };
  },

  /** The tallest and thinnest: a mast, then a nest on it, then fins. */
  sniper(tier) {
    const [color, top] = ["#ff7a90", -22 - 9 * tier];
    return {
      color,
      mountPx: 4 - top,
      body: [
        ...from(3, tier, [color, paired((side) => `M${side * 5}-24L${side * 24} 8V18L${side * 7} 8z`)]),
        ...wall("#e6e1ef", 10, 4, top),
        [color, taper(8, 7, -6, 0) + taper(6, 5, -22, -17), "flat"],
        ...from(2, tier, [IRON, `M-15 ${top + 3}h30l-9 12h-12z`]),
      ],
      head: [
        [STEEL, box(0, -1.5, 22 + 4 * tier, 3)],
        ...from(2, tier, [tier === 3 ? GOLD : IRON, box(18 + 4 * tier, -4, 6, 8)]),
        [color, "M-15-7L9-4V4L-15 7L-11 0z"],
        ["#d9f6ff", box(-4, -1.5, 9, 3), "flat"],
      ],
    };
  },

  /** A gun on wheels, then on a bastion, then two on a spiked fort. */
  cannon(tier) {
    const [color, half, top] = ["#ff8a3d", 17 + 3 * tier, 8 - 8 * tier];
    const cart: Figure = [
      [WOOD, box(-17, -4, 34, 13)],
      ["#7a4a2a", paired((side) => oval(side * 15, 9, 10))],
      [color, paired((side) => oval(side * 15, 9, 4)), "flat"],
    ];
    const fort: Figure = [
      ...from(3, tier, [
        STEEL,
        paired((side) => `M${side * 22}-8l${side * 13} 2l${side * -11} 7l${side * 12} 6l${side * -12} 5z`),
      ]),
      ...wall("#b5654a", half, half - 2, top),
      ["#d98b66", battlements(half + 1, top, 2 + tier)],
      [INK, spread(tier, 13, (x) => oval(x, 9, 3.5)), "flat"],
    ];
    const barrels = (part: (y: number) => string): string => spread(tier === 3 ? 2 : 1, 16, part);
    return {
      color,
      mountPx: 9 - top,
      body: tier === 1 ? cart : fort,
      head: [
        [IRON, barrels((y) => `M-6 ${y - 10}L21 ${y - 6}v12L-6 ${y + 10}a10 10 0 0 1 0-20z`)],
        [color, barrels((y) => box(19, y - 8, 6, 16))],
        ["#8b93b3", barrels((y) => oval(-6, y - 3, 4, 3)), "flat"],
      ],
    };
  },

  /** One crystal, then three, then five. */
  frost(tier) {
    const [color, top] = ["#8fe3ff", -16 - 8 * tier];
    const crystal = (x: number, half: number, tip: number, lean: number): string =>
      `M${x - half / 2} 16L${x + lean - half} ${tip + 12}L${x + lean * 1.3} ${tip}L${x + lean + half} ${tip + 12}L${x + half / 2} 16z`;
    return {
      color,
      mountPx: 10 - top,
      spins: true,
      body: [
        ...from(3, tier, ["#4aa3e0", paired((side) => crystal(side * 15, 6, -8, side * 13))]),
        ...from(2, tier, ["#68c4f2", paired((side) => crystal(side * 9, 7, top + 16, side * 8))]),
        [color, crystal(0, 11, top, 0)],
        ["#e8fbff", `M0 ${top}L-11 ${top + 12}L-5 16H-1z`, "flat"],
        ["#ffffff", oval(0, 16, 12 + 3 * tier, 4)],
      ],
      head: [["#ffffff", star(6, 6 + 2 * tier, 2 + tier)]],
    };
  },

  /** A biting plant, which grows pods and then thorny arms. */
  venom(tier) {
    const [color, top, size] = ["#8be04e", -10 - 8 * tier, 9 + 2 * tier];
    return {
      color,
      mountPx: -top,
      body: [
        ...from(3, tier, [
          "#7a3fa0",
          paired(
            (side) =>
              `M0 10Q${side * 24} 4 ${side * 20}-18l${side * -5}-5l${side * 7} 0l${side * 4}-13l${side * 3} 15l${side * 6} 3l${side * -6} 4Q${side * 30} 14 0 16z`,
          ),
        ]),
        ["#3f9440", `M-6 16Q-12 ${top / 3} -3 ${top}h7Q-2 ${top / 3} 6 16z`],
        ["#5cbf4a", paired((side) => `M0 16Q${side * 6}-4 ${side * 25} 3Q${side * 18} 19 0 16z`)],
        ...from(
          2,
          tier,
          ["#c45fe0", paired((side) => oval(side * 15, -5, 7, 9))],
          ["#f0c8ff", paired((side) => oval(side * 15 - 2, -8, 2)), "flat"],
        ),
      ],
      head: [
        [BONE, paired((side) => `M${size - 3} ${side * 8}l9 ${side * -5}l-11 0z`)],
        [color, `M2 0L${size + 2} -9A${size} ${size} 0 1 0 ${size + 2} 9z`],
        ["#7a3fa0", oval(-2, -5, 2.5) + oval(-2, 5, 2.5) + oval(-7, 0, 2), "flat"],
      ],
    };
  },

  /** A coil with a ring for each tier, and at last two horns. */
  tesla(tier) {
    const [color, top] = ["#b79bff", -14 - 9 * tier];
    const rings = Array.from(
      { length: tier },
      (_, index): Shape => [COPPER, oval(0, -6 - 11 * index, 12 + 3 * (tier - index), 4)],
    );
    return {
      color,
      mountPx: 2 - top,
      spins: true,
      body: [
        ...from(3, tier, [STEEL, paired((side) => `M0-30Q${side * 34}-34 ${side * 15}-62Q${side * 22}-40 0-37z`)]),
        [STEEL, box(-3, top, 6, 10 - top)],
        ...wall("#5a4a96", 15, 8, 3),
        ...rings,
      ],
      head: [
        [color, oval(0, 0, 8 + tier)],
        ["#ffffff", "M2-8L-5 2H-1L-2 8L5-2H1z", "flat"],
      ],
    };
  },

  /** A flask, then a round still with a side tube, then one with two tanks. */
  acid(tier) {
    const [color, glass, top] = ["#3ff0c0", "#dff5f4", -14 - 7 * tier];
    const flask: Figure = [
      [glass, `M-5 ${top}V-10L-19 13Q-20 18-14 18H14Q20 18 19 13L5-10V${top}z`],
      [color, "M-9 0L-16 15H16L9 0z", "flat"],
    ];
    const tanks = (part: (x: number) => string): string => (tier === 3 ? paired((side) => part(side * 25)) : part(23));
    const still: Figure = [
      [COPPER, tanks((x) => `M0 ${top + 9}H${x}V0`), 3],
      [glass, tanks((x) => box(x - 6, 4 - 6 * tier, 12, 12 + 6 * tier))],
      [color, tanks((x) => box(x - 4, 0, 8, 14)), "flat"],
      [IRON, taper(14, 9, 8)],
      [glass, box(-5, top, 10, 16)],
      [glass, oval(0, -4, 18)],
      [color, "M-15-7H15A15.3 15.3 0 1 1-15-7z", "flat"],
    ];
    return {
      color,
      mountPx: -top,
      body: [...(tier === 1 ? flask : still), ["#ffffff", oval(-4, 6, 2.5) + oval(5, 3, 1.6), "flat"]],
      head: [
        [COPPER, `M0-3H12L19 ${-4 - tier}V${4 + tier}L12 3H0z`],
        ["#1f9c86", oval(0, 0, 7)],
      ],
    };
  },

  /** A brazier, then a shrine on steps, then one with wings. */
  beacon(tier) {
    const [color, top] = ["#fff1b8", 2 - 11 * tier];
    return {
      color,
      mountPx: 13 - top,
      spins: true,
      body: [
        ...from(3, tier, [
          "#ffffff",
          paired(
            (side) =>
              `M0-6Q${side * 26}-4 ${side * 24}-18l${side * 6}-5l${side * -4}-3l${side * 7}-14Q${side * 14}-32 0-22z`,
          ),
        ]),
        ...from(2, tier, [STONE, taper(22, 20, 9)]),
        ...wall(BONE, 11, 5, top, tier === 1 ? GROUND : 8),
        [GOLD, `M-16 ${top - 3}H16Q13 ${top + 9} 0 ${top + 9}Q-13 ${top + 9} -16 ${top - 3}z`],
      ],
      head: [
        ["#ff9a2e", star(8, 11 + 2 * tier, 7 + tier)],
        [color, oval(0, 0, 5 + tier), "flat"],
      ],
    };
  },
};

/** For a kind that a server has added. */
function plainArt(tier: number): TowerArt {
  const top = -6 - 9 * tier;
  return {
    color: STEEL,
    mountPx: 4 - top,
    body: wall("#8d90a8", 17, 13, top),
    head: [[STEEL, box(0, -3, 20, 6) + oval(0, 0, 10)]],
  };
}

export function hasTowerArt(kind: string): kind is TowerKind {
  return kind in ART;
}

const drawn = new Map<string, TowerArt>();

export function towerArt(kind: string, tier: number): TowerArt {
  const key = `${kind} ${tier}`;
  const art = drawn.get(key) ?? grounded(hasTowerArt(kind) ? ART[kind](tier) : plainArt(tier), tier);
  drawn.set(key, art);
  return art;
}

/** With a shadow, and a stud for each upgraded tier. */
function grounded(art: TowerArt, tier: number): TowerArt {
  const studs = from(2, tier, [GOLD, spread(tier, 10, (x) => `M${x} 20l4 4l-4 4l-4-4z`)]);
  return { ...art, body: [[SHADOW, oval(3, GROUND + 2, 28, 11), "flat"], ...art.body, ...studs] };
}

/** On a tower that an aura reaches. */
export const BOOST_MARK: Figure = [["#ffe27a", "M0-12L9-3H4L9 3V9L0 1L-9 9V3L-4-3H-9z"]];
