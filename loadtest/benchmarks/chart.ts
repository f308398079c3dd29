const LABEL_PX = 190;
const PANEL_PX = 330;
const BAR_PX = 250;
const ROW_PX = 30;
const TOP_PX = 44;

/** Panels of horizontal bars side by side, as SVG. The first `baselines` rows are grey. */
export function barChart(labels: string[], panels: { title: string; values: number[] }[], baselines: number): string {
  const text = (x: number, y: number, words: string, style = ""): string =>
    `<text x="${x}" y="${y}"${style}>${words}</text>`;
  const shapes = labels.map((label, row) =>
    text(LABEL_PX - 12, TOP_PX + row * ROW_PX + 15, label, ' text-anchor="end"'),
  );
  panels.forEach(({ title, values }, panel) => {
    const left = LABEL_PX + panel * PANEL_PX;
    shapes.push(text(left, 26, title, ' font-weight="bold"'));
    values.forEach((value, row) => {
      const width = Math.round((BAR_PX * value) / Math.max(...values));
      const top = TOP_PX + row * ROW_PX;
      shapes.push(
        `<rect x="${left}" y="${top}" width="${width}" height="20" fill="${row < baselines ? "#9aa3b2" : "#c2571a"}"/>`,
      );
      shapes.push(text(left + width + 6, top + 15, value.toLocaleString("en")));
    });
  });
  const size = `width="${LABEL_PX + panels.length * PANEL_PX}" height="${TOP_PX + labels.length * ROW_PX + 6}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" fill="#1c2230">
<title>${panels.map((panel) => panel.title).join("; ")}</title>
<rect ${size} fill="#fff"/>
${shapes.join("\n")}
</svg>
`;
}
