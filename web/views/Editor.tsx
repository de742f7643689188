import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Grid, MOVE_LETTERS } from "../../src/maze/grid.js";
import { Board } from "../board/Board.js";
import { useViewport } from "../board/useViewport.js";
import { type Answers, isWaiting } from "../hooks/useAnswers.js";
import type { Player } from "../hooks/usePlayback.js";
import type { Session } from "../hooks/useSession.js";
import { stageOf } from "../model/scene.js";
import { ByHand } from "./ByHand.js";
import { Glance } from "./Glance.js";
import { Held } from "./Held.js";
import { type Tool, Toolbar } from "./Toolbar.js";
import { Transport } from "./Transport.js";

interface Props {
  readonly session: Session;
  readonly answers: Answers;
  readonly player: Player;
}

/** The maze, with the tools that paint it and the controls that play on it. */
export function Editor({ session, answers, player }: Props): JSX.Element {
  const puzzle = session.history.present;
  const { grid, question, skipUnreachable } = puzzle;
  const viewport = useViewport(grid);
  const [tool, setTool] = useState<Tool>("wall");

  const cutOff = answers.blind?.status === "impossible" ? answers.blind.cell : undefined;
  const stage = useMemo(() => stageOf(puzzle), [grid, question, skipUnreachable]);
  const scene = useMemo(() => stage(player.moves, cutOff), [stage, player.moves, cutOff]);

  const byHand = player.mode === "by-hand" && scene.kind === "blind";
  // On a phone, the button that starts a try lies below the maze.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (byHand) card.current?.scrollIntoView({ block: "nearest" });
  }, [byHand]);

  const press = (move: number): void => {
    if (!byHand || scene.isSolvedAfter(player.target)) return;
    player.control({ kind: "press", letter: MOVE_LETTERS[move] });
  };
  const chooseTool = (chosen: Tool): void => {
    if (byHand) player.control({ kind: "rewind" });
    setTool(chosen);
  };
  const easel = {
    grid,
    paint: byHand || tool === "pan" ? undefined : tool,
    singleMarks: question === "walk",
    onPaint: (painted: Grid, continues: boolean): void =>
      session.change({ kind: continues ? "amend" : "push", fields: { grid: painted, own: true } }),
  };

  return (
    <section class="card stage" aria-label="Maze" ref={card}>
      <Toolbar session={session} viewport={viewport} tool={byHand ? undefined : tool} onTool={chooseTool} />
      <Board
        easel={easel}
        viewport={viewport}
        scene={scene}
        time={player.time}
        onSwipe={byHand ? press : undefined}
      />
      {byHand ? (
        <ByHand player={player} scene={scene} answers={answers} onMove={press} />
      ) : (
        <Held waiting={isWaiting(answers)}>
          <Transport player={player} scene={scene}>
            <Glance answers={answers} />
          </Transport>
        </Held>
      )}
    </section>
  );
}
