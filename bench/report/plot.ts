import type { Results } from "../results.js";
import type { SolverName } from "../suite.js";
import { solversIn } from "./tables.js";

export interface Panel {
  readonly title: string;
  readonly results: Results;
}

const PANEL = { width: 330, height: 358 };
/** The area inside a panel's axes. */
const AREA = { left: 44, right: 310, top: 44, bottom: 274 };
const LEAST_SECONDS = 0.001;

/** Okabe and Ito's colours, which survive colour blindness and show on light and on dark. */
const STROKES: Partial<Record<SolverName, string>> = {
  wayout: 'stroke="#009e73" stroke-width="3"',
  "one-thread": 'stroke="#009e73" stroke-width="1.5" stroke-dasharray="4 3"',
  release: 'stroke="#e69f00" stroke-width="2"',
  synchrowords: 'stroke="#d55e00" stroke-width="2"',
  tdzdd: 'stroke="#cc79a7" stroke-width="2"',
  "cp-sat": 'stroke="#56b4e9" stroke-width="2"',
};

const STYLE = `
svg { --paper: #fff; --ink: #1f2328; --grid: #d8dee4; font: 12px system-ui, sans-serif }
@media (prefers-color-scheme: dark) { svg { --paper: #0d1117; --ink: #e6edf3; --grid: #30363d } }
rect { fill: var(--paper) }
text { fill: var(--ink) }
path { fill: none }
.grid { stroke: var(--grid) }
`;

function label(x: number, y: number, text: string | number, anchor = "middle"): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;
}

function drawPanel({ title, results: { rows, timeLimit } }: Panel): string[] {
  const { left, right, top, bottom } = AREA;
  const share = (seconds: number): number =>
    Math.log(seconds / LEAST_SECONDS) / Math.log(timeLimit / LEAST_SECONDS);
  const x = (seconds: number): number =>
    Math.round(left + (right - left) * Math.min(1, Math.max(0, share(seconds))));
  const y = (solved: number): number => Math.round(bottom - ((bottom - top) * solved) / rows.length);

  const timeAxis = [0.001, 0.01, 0.1, 1, 10]
    .filter((seconds) => seconds <= timeLimit)
    .flatMap((seconds) => [
      `<path class="grid" d="M${x(seconds)} ${top}V${bottom}"/>`,
      label(x(seconds), bottom + 16, `${seconds} s`),
    ]);
  const countAxis = [0, 1, 2, 3, 4]
    .map((quarter) => Math.round((rows.length * quarter) / 4))
    .flatMap((solved) => [
      `<path class="grid" d="M${left} ${y(solved)}H${right}"/>`,
      label(left - 6, y(solved) + 4, solved, "end"),
    ]);
  const curves = solversIn(rows)
    .filter((solver) => rows.every(({ runs }) => runs[solver]))
    .flatMap((solver, i) => {
      const times = rows.flatMap(({ runs }) => (runs[solver]?.solved ? runs[solver].seconds : []));
      const stairs = times.sort((a, b) => a - b).map((seconds, n) => `H${x(seconds)}V${y(n + 1)}`);
      const [keyX, keyY] = [left + (i % 2) * 130, bottom + 32 + Math.floor(i / 2) * 16];
      return [
        `<path ${STROKES[solver]} d="M${left} ${bottom}${stairs.join("")}H${right}M${keyX} ${keyY}h20"/>`,
        label(keyX + 26, keyY + 4, solver, "start"),
      ];
    });
  return [
    `<g font-weight="600">${label((left + right) / 2, 24, title)}</g>`,
    ...timeAxis,
    ...countAxis,
    ...curves,
  ];
}

/** For each solver that ran on all cases, how many it solved within each time. One panel a suite. */
export function plotSolved(panels: readonly Panel[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${PANEL.width * panels.length} ${PANEL.height}">`,
    "<title>Cases solved against time</title>",
    `<style>${STYLE}</style>`,
    '<rect width="100%" height="100%"/>',
    ...panels.flatMap((panel, i) => [
      `<g transform="translate(${i * PANEL.width})">`,
      ...drawPanel(panel),
      "</g>",
    ]),
    "</svg>\n",
  ].join("\n");
}
