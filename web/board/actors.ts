import type { Scene } from "../model/scene.js";
import type { Pen } from "./pen.js";
import { drawRunners } from "./runners.js";
import { drawTrail } from "./trail.js";

/** Draws what changes as a plan is played. */
export function drawActors(pen: Pen, scene: Scene, time: number): void {
  if (scene.kind === "walk") drawTrail(pen, scene, time);
  else drawRunners(pen, scene, time);
}
