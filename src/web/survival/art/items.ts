import type { ItemKind } from "../../../games/survival/content/items.ts";
import { type Figure, oval } from "../../kit/drawing/figure.ts";

const WOOD = "#b07a45";
const DARK_WOOD = "#7a4e2d";
const STONE = "#9a9aa6";
const IRON = "#d3dde8";
const CRYSTAL = "#6fe3f5";
const EMBER = "#ff8a3c";
const RUNE = "#c58bff";
const LEAF = "#6dbb4f";
const SHINE = "#ffffff88";

// Weapons point to the upper right, with the grip at the lower left.
const sword = (blade: string, guard = DARK_WOOD): Figure => [
  [DARK_WOOD, "M10 82l20-20 8 8-20 20z"],
  [blade, "M30 56l42-44 20-4-4 20-44 42z"],
  [SHINE, "M38 60l48-47-44 51z", "flat"],
  [guard, "M18 52l7-7 30 30-7 7z"],
];
const axe = (head: string): Figure => [
  [WOOD, "M10 84l62-64 8 8-62 63z"],
  [head, "M46 22l12-12 16 14q12 6 20 2-2 28-26 36 4-10-4-20z"],
  [SHINE, "M89 32q-3 16-16 24 10-12 16-24z", "flat"],
];
const spear = (tip: string): Figure => [
  [WOOD, "M5 89l62-62 6 6-62 62z"],
  [tip, "M60 40q0-24 35-35-11 35-35 35z"],
  ["#d9534f", "M52 40l6-6 8 8-6 6z"],
];
const bow = (limb: string): Figure => [
  ["#efe6d2", "M17 15l68 68-2 2-68-68z", "flat"],
  [limb, "M12 14q38-10 62 12t12 62q-4-36-21-53t-53-21z"],
  ["#efe6d2", "M28 69l46-46-4-4 20-9-9 20-4-4-46 46z"],
];
const armour = (plate: string, trim: string): Figure => [
  [plate, "M34 16q16 14 32 0l26 14-8 22-12-4v40H28V48l-12 4-8-22z"],
  [trim, "M28 66h44v10H28zM50 34l9 11-9 11-9-11z"],
];
const gem = (color: string): Figure => [
  [color, "M18 50l16-8 14 44H30zM82 44l-16-2-12 44h18z"],
  [color, "M50 8l17 22-8 58H41l-8-58z"],
  [SHINE, "M50 14l-11 17 6 50z", "flat"],
];
const joint = (flesh: string): Figure => [
  ["#f3ead6", `M18 76l24-24 8 8-24 24z${oval(17, 78, 7)}${oval(24, 85, 7)}`],
  [flesh, "M36 62q-8-28 14-44 20-10 34 4t0 34q-18 16-48 6z"],
  [SHINE, oval(58, 28, 9, 4), "flat"],
];

export const ITEM_ART: Record<ItemKind, Figure> = {
  wood: [
    [DARK_WOOD, "M24 52l50-30q18 4 14 24L38 78z"],
    ["#e2b67c", oval(29, 66, 16)],
    [WOOD, oval(29, 66, 6), "flat"],
  ],
  stone: [
    [STONE, "M14 66l14-32 30-12 26 20 4 28-22 12H28z"],
    ["#c2c2cc", "M31 37l27-11 18 15-30 8z", "flat"],
  ],
  hide: [
    ["#c08d5a", "M24 14l18 10h16l18-10 10 14-14 14v16l14 16-10 12-18-10H42L24 86 14 74l14-16V42L14 28z"],
    ["#e0bb8c", oval(50, 50, 11, 18), "flat"],
  ],
  bone: [["#f3ead6", "M30 60l30-30a11 11 0 1 1 19-9 11 11 0 1 1-9 19L40 70a11 11 0 1 1-19 9 11 11 0 1 1 9-19z"]],
  iron: [
    ["#8796ab", "M10 66l12-24 46-14 16 10 8 22-60 20z"],
    [IRON, "M22 42l46-14 16 10-48 16z"],
  ],
  crystal: gem(CRYSTAL),
  ember: [
    [EMBER, "M50 90q-36-4-28-42 4 10 10 10-2-30 22-48 0 22 14 32 4-4 5-12 22 54-23 60z"],
    ["#ffe592", "M50 84q-16-4-10-22l6 4q0-12 8-20 20 32-4 38z", "flat"],
  ],
  wall: [
    [WOOD, "M6 94V22L20 5l15 17v72zM35 94V18L50 2l15 16v76zM65 94V22L80 5l14 17v72z"],
    [DARK_WOOD, "M4 38h92v9H4z"],
    [STONE, "M3 72h30v25H3zM33 68h34v29H33zM67 72h30v25H67z"],
  ],
  campfire: [
    [DARK_WOOD, "M10 74l74 12-3 11-74-12zM90 74L16 86l3 11 74-12z"],
    [EMBER, "M50 80q-30-4-23-36 4 8 8 8-1-26 19-44 0 20 12 30 3-4 4-10 18 46-20 52z"],
    ["#ffe592", "M50 76q-13-4-8-18l5 3q0-10 6-17 17 27-3 32z", "flat"],
  ],
  berries: [
    [LEAF, "M48 38q-4-26 28-26 0 24-28 26z"],
    ["#e0426b", oval(50, 44, 17)],
    ["#c72f5a", oval(32, 66, 17) + oval(67, 68, 17)],
    [SHINE, oval(45, 38, 4) + oval(27, 60, 4) + oval(62, 62, 4), "flat"],
  ],
  carrot: [
    [LEAF, "M60 34l-2-26 12 14 12-14v16l14 6-28 12z"],
    ["#f58f2e", "M12 90q14-40 38-60 22 0 24 22-22 24-62 38z"],
  ],
  mushroom: [
    ["#f3ead6", "M40 50h20l6 36H34z"],
    ["#d9534f", "M10 56q4-42 40-42t40 42q-40 10-80 0z"],
    ["#fff", oval(34, 40, 6) + oval(56, 28, 5) + oval(69, 46, 6), "flat"],
  ],
  apple: [
    ["#8fd14f", "M50 32q30-14 36 16-2 40-36 40T14 48q6-30 36-16z"],
    [DARK_WOOD, "M47 34l3-22 7 2-4 20z"],
    [SHINE, oval(31, 48, 5, 9), "flat"],
  ],
  meat: joint("#e8707a"),
  honey: [
    ["#f5b52e", "M32 26h36q22 22 12 50-4 12-30 12T20 76q-10-28 12-50z"],
    ["#f3ead6", "M28 14h44v14H28z"],
    ["#b9731a", "M50 44l11 7v12l-11 7-11-7V51z", "flat"],
  ],
  roast: joint("#a85a28"),
  stew: [
    [DARK_WOOD, "M10 44h80q-2 40-40 40T10 44z"],
    ["#e08a3c", oval(50, 44, 40, 15)],
    [LEAF, oval(36, 42, 6, 4) + oval(62, 47, 6, 4), "flat"],
  ],
  pie: [
    [STONE, "M12 56h76l-10 24H22z"],
    ["#e9b566", "M6 58q8-34 44-34t44 34q-44 10-88 0z"],
    ["#c72f5a", oval(32, 46, 4, 7) + oval(50, 42, 4, 8) + oval(68, 46, 4, 7), "flat"],
  ],
  "wooden-sword": sword("#d9a868"),
  "iron-sword": sword(IRON),
  "crystal-sword": sword(CRYSTAL, IRON),
  dawnblade: sword("#ffe066", EMBER),
  "stone-axe": axe(STONE),
  "iron-axe": axe(IRON),
  "crystal-axe": axe(CRYSTAL),
  "wooden-spear": spear(STONE),
  "iron-spear": spear(IRON),
  "crystal-spear": spear(CRYSTAL),
  "short-bow": bow(WOOD),
  "iron-bow": bow(IRON),
  "crystal-bow": bow(CRYSTAL),
  "runic-axe": axe(RUNE),
  "runic-bow": bow(RUNE),
  "bark-vest": armour(DARK_WOOD, LEAF),
  "hide-coat": armour("#c08d5a", DARK_WOOD),
  "bone-mail": armour("#f3ead6", STONE),
  "iron-mail": armour(IRON, "#8796ab"),
  "crystal-plate": armour(CRYSTAL, "#fff"),
  "ember-plate": armour(EMBER, "#ffe592"),
};
