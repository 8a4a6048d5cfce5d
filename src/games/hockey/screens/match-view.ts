import { capitalized, minutesAndSeconds } from "../../../engine/words";
import type { Size } from "../../../terminal/events";
import type { Canvas } from "../../../ui/canvas";
import { FONT_HEIGHT, paintBigText } from "../../../ui/font";
import { topBar, type Hint, type Panel, type Picture } from "../../../ui/picture";
import { accent, bold, dim, padEnd, spread, tint } from "../../../ui/text";
import { levelsWon, type LevelResult, type Result } from "../rules/match";
import type { Scene } from "../rules/scene";
import { levelsOf, opponentOf, SIDES, type Setup, type Side } from "../rules/setup";
import { SIDE_INKS } from "./inks";
import { inColor, namesOf, resultText, type Names } from "./names";
import { RinkPainter } from "./rink-painter";
import { RinkView } from "./rink-view";

const LAST_SECONDS = 10;
const COLUMN_WIDTH = 20;

export interface Viewpoint {
  near: Side;
  names: Names;
  keys: readonly Hint[];
}

/** The whole picture of a match, live or replayed: the rink, and the scores around it. */
export class MatchView {
  private readonly painter: RinkPainter;

  constructor(private readonly setup: Setup) {
    this.painter = new RinkPainter(setup);
  }

  picture(scene: Scene, size: Size, calm: boolean, viewpoint?: Viewpoint): Picture {
    const { near, names, keys } = viewpoint ?? { near: "bottom", names: namesOf(this.setup), keys: [] };
    const view = new RinkView(size, near);
    const canvas = this.painter.paint(scene, view, calm);
    const panels = [
      topBar(size, this.statusLine(scene, names, size.columns)),
      ...scoreColumn(canvas, view, scene, names),
      this.progressColumn(view, scene, names, keys),
    ];
    const call = this.call(scene, names);
    if (call.length > 0) {
      // In the far half, clear of the puck, which waits at the centre.
      const top = Math.floor((view.ice.top + view.ice.height * 0.2) / 2);
      const left = view.ice.left + view.ice.width / 2 - 15;
      panels.push({
        left,
        top,
        width: 30,
        height: call.length + 2,
        lines: call,
        align: "center",
        border: "accent",
      });
    }
    return { canvas, panels };
  }

  private statusLine({ score, level, round, secondsLeft }: Scene, names: Names, columns: number): string {
    const goals = `${inColor("top", `${names.top} ${score.top}`)} - ${inColor("bottom", `${score.bottom} ${names.bottom}`)}`;
    const time = minutesAndSeconds(secondsLeft);
    const clock = bold(secondsLeft <= LAST_SECONDS ? tint("bad", time) : time);
    const progress = `${capitalized(level)} · Round ${round} of ${this.setup.rounds} `;
    return spread(`${padEnd(` ${goals} `, columns / 2 - 2)}${clock}`, progress, columns);
  }

  private progressColumn(view: RinkView, scene: Scene, names: Names, keys: readonly Hint[]): Panel {
    const levels = levelsOf(this.setup).flatMap((level) => {
      const result = scene.results.find((each) => each.level === level);
      const name = padEnd(capitalized(level), 7);
      const standing = result?.winner ? resultText(result.winner, names) : result ? accent("◂") : "";
      return [result ? `${name}${standing}` : dim(name), ` ${this.roundMarks(result, names)}`];
    });
    const won = levelsWon(scene.results);
    const lines = [
      `${dim("Levels")} ${inColor("top", String(won.top))} - ${inColor("bottom", String(won.bottom))}`,
      "",
      ...levels,
      "",
      dim(`First to ${this.setup.goals}`),
      "",
      ...keys.map(([key, meaning]) => `${accent(padEnd(key, 8))} ${dim(meaning)}`),
    ];
    const left = view.ice.left + view.ice.width + view.wall + 2;
    return { left, top: Math.ceil(view.ice.top / 2), width: COLUMN_WIDTH, height: lines.length, lines };
  }

  /** Each round is marked with its winner's initial, so that colour is not needed. */
  private roundMarks(result: LevelResult | undefined, names: Names): string {
    const mark = (round: Result | undefined): string => {
      if (round === undefined) return tint("faint", "·");
      return round === "draw" ? "=" : inColor(round, names[round].charAt(0));
    };
    return Array.from({ length: this.setup.rounds }, (_, index) => mark(result?.rounds[index])).join(" ");
  }

  private call({ phase, level, round, results, score }: Scene, names: Names): string[] {
    if (phase === "stalled") return ["Held too long", dim("The other side gets it")];
    if (phase === "countdown")
      return [bold(`${capitalized(level)} · Round ${round}`), dim(LEVEL_NOTES[level])];
    const result = results.at(-1);
    const last = result?.rounds.at(-1);
    if ((phase !== "banner" && phase !== "over") || !result || !last) return [];
    const goals = `${Math.max(score.top, score.bottom)}-${Math.min(score.top, score.bottom)}`;
    const ofRound = `Round ${last === "draw" ? "" : "to "}${resultText(last, names)}, ${goals}`;
    if (!result.winner) return [ofRound];
    return [
      ofRound,
      `${capitalized(level)} ${result.winner === "draw" ? "is" : "goes to"} ${resultText(result.winner, names)}`,
    ];
  }
}

const LEVEL_NOTES = { easy: "Get ready", medium: "A faster puck", hard: "Faster still, with obstacles" };

/** Each side's score in big digits beside its half, with the last seconds between them. */
function scoreColumn(canvas: Canvas, view: RinkView, scene: Scene, names: Names): Panel[] {
  const scale = view.ice.left >= 36 && view.scale >= 1.75 ? 4 : 2;
  const digitRows = (FONT_HEIGHT * scale) / 2;
  const centre = view.ice.left - view.wall - (scale === 4 ? 17 : 11);
  const label = (top: number, line: string): Panel => {
    return {
      left: centre - COLUMN_WIDTH / 2,
      top,
      width: COLUMN_WIDTH,
      height: 1,
      lines: [line],
      align: "center",
    };
  };
  const middleRow = Math.round((view.ice.top + view.ice.height / 2) / 2);

  const panels = SIDES.flatMap((side) => {
    const top = side === opponentOf(view.near) ? middleRow - 3 - digitRows : middleRow + 3;
    paintBigText(canvas, String(scene.score[side]), {
      centre,
      top: 2 * top,
      scale,
      ink: () => SIDE_INKS[side].lettering,
    });
    const [nameRow, noteRow] =
      side === view.near ? [top + digitRows + 1, top - 2] : [top - 2, top + digitRows + 1];
    const note = scene.matchPoint.includes(side) ? bold(accent("MATCH POINT")) : "";
    return [label(nameRow, inColor(side, names[side].toUpperCase())), label(noteRow, note)];
  });
  const isClosing = scene.secondsLeft <= LAST_SECONDS && (scene.phase === "play" || scene.phase === "goal");
  return isClosing
    ? [...panels, label(middleRow - 1, bold(tint("bad", `▸ ${scene.secondsLeft} s LEFT ◂`)))]
    : panels;
}
