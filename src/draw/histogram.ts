import { INK, paint, type Screen } from "./canvas.js";

const EIGHTHS = " ▏▎▍▌▋▊▉";
const LONGEST_BAR = 40;
const SHORTEST_BAR = 12;

/** A bar and the exact count for each length, with an empty line at each gap in the lengths. */
export function drawHistogram(byLength: Readonly<Record<number, bigint>>, screen: Screen): string {
  const entries = Object.entries(byLength);
  if (entries.length === 0) return "";
  let most = 1n;
  for (const [, count] of entries) if (count > most) most = count;
  const labelWidth = Math.max("moves".length, entries[entries.length - 1][0].length);
  const countWidth = Math.max("walks".length, String(most).length);
  const barWidth = Math.max(SHORTEST_BAR, Math.min(LONGEST_BAR, screen.width - labelWidth - countWidth - 4));
  const line = (label: string, bar: string, count: string): string =>
    `${label.padStart(labelWidth)}  ${paint(bar.padEnd(barWidth), INK.route, screen)}  ${count.padStart(countWidth)}\n`;

  const step = new Set(entries.map(([length]) => Number(length) % 2)).size > 1 ? 1 : 2;
  const rows = entries.map(([length, count], index) => {
    const eighths = Math.max(1, Number((count * BigInt(8 * barWidth)) / most));
    const bar = "█".repeat(eighths >> 3) + EIGHTHS[eighths % 8].trim();
    const followsGap = index > 0 && Number(length) - Number(entries[index - 1][0]) > step;
    return (followsGap ? "\n" : "") + line(length, bar, String(count));
  });
  return line("moves", "", "walks") + rows.join("");
}
