// What is called out over the rink.
import type { Point } from "../../../../engine/numbers";
import { capitalized } from "../../../../engine/words";
import type { Size } from "../../../../terminal/events";
import { banner, type Panel } from "../../../../ui/render/picture";
import { accent, bold, dim, keyLabel, tint, widthOf } from "../../../../ui/render/text";
import type { Names } from "../../players";
import type { Match } from "../../rules/match";
import type { ShootOut } from "../../rules/physics/ice";
import { countsPauses, PAUSES_TO_PRACTICE } from "../../rules/ranking";
import type { Scene } from "../../rules/scene";
import type { Side } from "../../rules/setup";
import { SHOTS_EACH, shotsEachIn } from "../../rules/shoot-out";
import { nearSideOf } from "../../seats";
import { inColor, resultText } from "../names";
import { matchAt, type SeatContext } from "../seat-context";
import { RinkViewport } from "./rink-viewport";

const CALL_WIDTH = 30;
const MOST_MARKS = 8;
const LEVEL_NOTES = { easy: "Get ready", medium: "A faster puck", hard: "Faster still, with obstacles" };

/** A box of words over the far half of the rink, or over the near half if that would hide the puck. */
export function callPanel(viewport: RinkViewport, puck: Point, lines: string[]): Panel {
  const { left, top, width, height } = viewport.ice;
  const isPuckFar = viewport.toScreen(puck).y < top + height / 2;
  // On a small rink it keeps off the column beside it, unless the words need the room.
  const longest = Math.max(...lines.map(widthOf));
  const boxWidth =
    longest + 2 <= viewport.clip.width ? Math.min(CALL_WIDTH, viewport.clip.width) : CALL_WIDTH;
  const place = {
    left: left + (width - boxWidth) / 2,
    top: Math.floor((top + height * (isPuckFar ? 0.6 : 0.2)) / 2),
  };
  return { ...place, width: boxWidth, height: lines.length + 2, lines, align: "center", border: "accent" };
}

/** The latest few, and a dot for each that is sure to come. */
export function shotMarks(shootOut: ShootOut, side: Side): string {
  const marks = Array.from({ length: shotsEachIn(shootOut) }, (_, shot) => {
    const isGoal = shootOut[side][shot];
    return isGoal === undefined ? tint("faint", "·") : isGoal ? inColor(side, "★") : dim("×");
  });
  return marks.slice(-MOST_MARKS).join(" ");
}

function shootOutLines({ top, bottom }: ShootOut, names: Names): string[] {
  if (bottom.length === 0)
    return [bold(accent("S H O O T - O U T")), `${SHOTS_EACH} aimed shots each`, dim("You first")];
  const isYours = bottom.length === top.length;
  const last = (isYours ? top : bottom).at(-1)
    ? inColor(isYours ? "top" : "bottom", "GOAL")
    : bold("Stopped");
  return [
    last,
    `${top.length >= SHOTS_EACH ? "Sudden death: " : ""}${isYours ? "Your" : `${names.top}'s`} shot`,
  ];
}

export function callLines(
  { phase, level, round, results, score, matchPoint, shootOut }: Scene,
  names: Names,
): string[] {
  if (phase === "ready") return [bold(`${names.top} is waiting`), dim("Move to begin")];
  if (phase === "shoot-out" && shootOut) return shootOutLines(shootOut, names);
  if (phase === "match point") {
    const whose = matchPoint.map((side) => inColor(side, names[side])).join(" and ");
    return [bold(accent("M A T C H   P O I N T")), matchPoint.length === 2 ? "The next goal wins" : whose];
  }
  if (phase === "stalled") return ["Held too long", dim("The other side gets it")];
  if (phase === "countdown") return [bold(`${capitalized(level)} · Round ${round}`), dim(LEVEL_NOTES[level])];
  const result = results.at(-1);
  const last = result?.rounds.at(-1);
  if ((phase !== "banner" && phase !== "over") || !result || !last) return [];
  const goals = `${Math.max(score.top, score.bottom)}-${Math.min(score.top, score.bottom)}`;
  const ofRound = `Round ${last === "draw" ? "" : "to "}${resultText(last, names)}, ${goals}`;
  if (!result.winner) return [ofRound];
  return [
    ofRound,
    `${capitalized(level)} ${result.winner === "draw" ? "is" : "to"} ${resultText(result.winner, names)}`,
  ];
}

/** Says that the match is paused, and what it waits for. */
export function pausePanel(context: SeatContext, size: Size, puck: Point, pauseKey: string): Panel {
  const { table, seat, host } = context;
  const { waitingForGuest, players } = table.seating;
  const invitation = waitingForGuest && host?.hosting?.invitation(size.columns);
  if (invitation) {
    const lines = ["", bold("PAUSED: Waiting for the guest"), "", ...invitation, ""];
    return {
      ...banner(size, Math.floor((size.rows - lines.length) / 2), lines),
      ground: "bar",
      selectable: true,
    };
  }

  const absent = waitingForGuest ? { role: "guest", away: [] } : players.find(({ away }) => away.length > 0);
  const resume = seat.role === "watcher" || table.gettingReady ? "" : `${keyLabel(pauseKey)} to resume`;
  const notes = absent
    ? [`Waiting for the ${absent.role}`, ...absent.away.map((reason) => `(${reason})`)]
    : [resume];
  const lines = [
    bold(table.gettingReady ? "GET READY" : "PAUSED"),
    ...notes.map(dim),
    ...pauseCount(matchAt(context)),
  ];
  return callPanel(new RinkViewport(size, nearSideOf(seat.role)), puck, lines);
}

function pauseCount(match: Match): string[] {
  if (!countsPauses(match.setup)) return [];
  const left = PAUSES_TO_PRACTICE - match.pauses;
  if (left <= 0) return [accent("This is practice now:"), accent("a win will not count")];
  const words =
    left === 1
      ? ["The next pause in a rally", "makes this practice"]
      : [`${left} more pauses in rallies`, "make this practice"];
  return words.map(left === 1 ? accent : dim);
}
