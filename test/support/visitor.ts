import type { Page } from "playwright-core";
import type { Grid, Position } from "../../src/maze/grid.js";
import { centreOf, viewOf } from "../../web/board/view.js";

/** Where a cell of the playground's maze is on the screen, at no zoom. */
export async function pointOf(
  page: Page,
  size: Pick<Grid, "rows" | "cols">,
  cell: Position,
): Promise<[number, number]> {
  const box = await page.getByRole("application").boundingBox();
  if (!box) throw new Error("the maze is not on the screen");
  const [x, y] = centreOf(viewOf(size, { ...box, scrollLeft: 0, scrollTop: 0, ratio: 1 }, 1), cell);
  return [box.x + x, box.y + y];
}

/** Pastes text onto the page. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((pasted: string): void => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}
