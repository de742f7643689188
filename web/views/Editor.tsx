import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Grid } from "../../src/maze/grid.js";
import { Board } from "../board/Board.js";
import { useViewport } from "../board/useViewport.js";
import { type Answers, isWaiting } from "../hooks/useAnswers.js";
import { useHand } from "../hooks/useHand.js";
import { isTyping, useListener } from "../hooks/useListener.js";
import { type Player, verdictOn } from "../hooks/usePlayback.js";
import type { Session } from "../hooks/useSession.js";
import { stageOf } from "../model/scene.js";
import { drawn } from "../model/sheet.js";
import { FIRST_TOOLS, moreToolsFor, TOOLS, type Tool } from "../model/tools.js";
import { hasEnded } from "../solving/notebook.js";
import { ByHand } from "./ByHand.js";
import { Chooser } from "./Chooser.js";
import { Glance } from "./Glance.js";
import { Held } from "./Held.js";
import { Toolbar } from "./Toolbar.js";
import { Transport } from "./Transport.js";

interface Props {
  readonly session: Session;
  readonly answers: Answers;
  readonly player: Player;
  readonly showsTiles: boolean;
}

/** The maze, with the tools that paint it and the controls that play on it. */
export function Editor({ session, answers, player, showsTiles }: Props): JSX.Element {
  const { sheet } = session;
  const { grid, question } = sheet;
  const viewport = useViewport(grid);
  const moreTools = showsTiles ? moreToolsFor(sheet) : [];
  const [chosen, setChosen] = useState<Tool>("wall");
  const tool = [...FIRST_TOOLS, ...moreTools].includes(chosen) ? chosen : "wall";

  const stage = useMemo(() => stageOf(sheet), [answers.setting]);
  const { moves, start } = player.route;
  const scene = useMemo(() => stage.sceneOf(player.route), [stage, moves, start?.row, start?.col]);
  const hand = useHand({ puzzle: sheet, answers, player, stage, scene });

  // On a phone, the button that starts a try lies below the maze.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!hand) return;
    card.current?.scrollIntoView({ block: "nearest" });
    card.current?.focus({ preventScroll: true });
  }, [hand !== undefined]);

  const undo = hand ? (): void => player.control({ kind: "take-back" }) : session.undo;
  useListener(window, "keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping(event)) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) undo();
    else if (!hand) session.redo();
  });
  const chooseTool = (next: Tool): void => {
    if (hand) player.control({ kind: "rewind" });
    setChosen(next);
  };
  const easel = {
    grid,
    paint: TOOLS[tool].paint,
    fetches: question === "walk" && FIRST_TOOLS.includes(tool),
    onPaint: (painted: Grid, stroke: unknown): void => session.edit(drawn(painted), stroke),
  };

  return (
    <section class="card stage" aria-label="Maze" ref={card} tabIndex={-1}>
      <Chooser session={session} />
      <Toolbar
        session={session}
        viewport={viewport}
        moreTools={moreTools}
        tool={hand ? undefined : tool}
        onTool={chooseTool}
        onUndo={hand || session.history.past.length > 0 ? undo : undefined}
      />
      <Board
        easel={easel}
        viewport={viewport}
        goals={stage.goals}
        scene={scene}
        time={player.time}
        cutOff={answers.blind?.status === "impossible" ? answers.blind.cell : undefined}
        helm={hand}
      />
      {hand ? (
        <ByHand player={player} scene={scene} answers={answers} hand={hand} />
      ) : (
        <Held subject={sheet.lineage} waiting={isWaiting(answers)}>
          <Transport player={player} scene={scene} isSearching={!answers.best && !hasEnded(answers.effort)}>
            <Glance verdict={verdictOn(player, answers)} effort={answers.effort} />
          </Transport>
        </Held>
      )}
    </section>
  );
}
