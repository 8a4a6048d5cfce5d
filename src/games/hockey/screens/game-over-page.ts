import { capitalized, counted } from "../../../engine/words";
import { timeText } from "../../../storage/leaderboard";
import type { Seat } from "../../../table/seats";
import type { Table } from "../../../table/table";
import type { Key, Size } from "../../../terminal/events";
import { Decor } from "../../../ui/decor";
import { endingLayout, spaced } from "../../../ui/ending-layout";
import type { Help, Page } from "../../../ui/page";
import { banner, hintBar, isRoomy, topBar, type Hint, type Panel, type Picture } from "../../../ui/picture";
import { accent, bold, dim, keyLabel, padEnd, padStart, shown } from "../../../ui/text";
import { TopTenView } from "../../../ui/top-ten-view";
import { standingOf, type Hockey } from "../rules/game";
import type { Match } from "../rules/match";
import { levelsOf, opponentOf, type BySide } from "../rules/setup";
import { nearSideOf } from "../seats";
import { bindingsFrom, steeringOf, type Bindings } from "./bindings";
import { inColor, resultText, type Names } from "./names";
import { namesAt, sidesAt, type Place } from "./place";

/** Hands go on steering for a moment after the last goal, and on Colemak one of those keys is r. */
const STILL_STEERING_MS = 1000;

/** The result in one line, without colour. */
export function verdictOf(table: Table<Hockey>): string {
  const { setup, gaveUp, seating } = table;
  const names = namesAt(table);
  const { winner, goals, levels, seconds } = standingOf(table.state);
  const score = `${names.top} ${goals.top} - ${goals.bottom} ${names.bottom}`;
  if (table.phase !== "finished") {
    const cause =
      seating.hasGuestSeat && gaveUp ? `${names[nearSideOf(gaveUp.role)]} gave up` : "Match abandoned";
    return `${cause}, with no winner: ${score}`;
  }
  if (!winner) return `The match is drawn: ${score}`;
  const loser = opponentOf(winner);
  const against = setup.computer[loser] ? ` against the ${setup.computer[loser]}` : "";
  const margin = `levels ${levels[winner]}-${levels[loser]}, goals ${goals[winner]}-${goals[loser]}`;
  return `${names[winner]} wins${against} in ${timeText(seconds)}: ${margin}`;
}

export class GameOverPage implements Page {
  private readonly topTen: TopTenView<Hockey>;
  private readonly decor = new Decor();
  private readonly bindings: Bindings;
  private readonly openedAt: number;

  constructor(private readonly place: Place) {
    const { stage, table, seat } = place;
    const winner = table.outcome?.winner;
    this.topTen = new TopTenView(stage, table, seat, winner ? sidesAt(place).includes(winner) : false);
    this.bindings = bindingsFrom(stage.settings.current.keys);
    this.openedAt = stage.clock.now();
  }

  picture(size: Size): Picture {
    const layout = endingLayout(size);
    const { table } = this.place;
    const match = table.state;
    const names = namesAt(table);
    const verdict = verdictOf(table);
    const winner = table.outcome?.winner;
    const { summary } = layout;
    const width = Math.floor(summary.width / 2);
    const column = isRoomy(size) ? 16 : 9;
    const box = (index: number, title: string, lines: string[]): Panel => {
      return {
        ...summary,
        left: summary.left + index * width,
        width,
        title,
        lines: spaced(lines, size),
        border: "faint",
      };
    };
    return {
      decor: this.decor.get(size, [], () => layout.decor("GAME OVER")),
      panels: [
        topBar(size, bold("Game Over") + (this.rematchNews && ` · ${bold(accent(this.rematchNews))}`)),
        banner(size, layout.headlineRow, [winner ? inColor(winner, verdict) : bold(verdict)]),
        box(0, "Goals", goalLines(match, names, column)),
        box(1, "Play", statLines(match, names, column)),
        ...this.topTen.panels(layout.topTen),
        hintBar(size, this.hints),
      ],
    };
  }

  help(): Help {
    return {
      about: [
        "A person's win enters the top ten at once. Draws and abandoned matches do not.",
        "A match that is left unfinished can be continued later.",
      ],
      keys: this.hints,
    };
  }

  key({ name }: Key): void {
    const { stage, table, seat, leave } = this.place;
    if (steeringOf(this.bindings, name) && stage.clock.now() - this.openedAt < STILL_STEERING_MS) return;
    if (name === this.bindings.quit) leave();
    else if (seat.role === "watcher") return;
    else if (name === "r") table.askForRematch(seat);
    else if (name === "c") table.carryOn(seat);
    else if (name === "esc" && seat.role === "host") table.choose();
    else this.topTen.key(name);
  }

  /** A rematch waits for both players, so each is told where the other is. */
  private get rematchNews(): string {
    const { table, seat } = this.place;
    const { players } = table.seating;
    const name = ({ role }: Seat): string => namesAt(table)[nearSideOf(role)];
    const asker = players.find(({ wantsRematch }) => wantsRematch);
    const other = players.find((player) => player !== seat);
    if (!asker || !other) return "";
    if (!seat.wantsRematch) return `${name(asker)} wants a rematch`;
    return `Waiting for ${name(other)}${other.away[0] ? `, who is ${other.away[0]}` : " to agree to a rematch"}`;
  }

  private get hints(): Hint[] {
    const { table, seat } = this.place;
    const hints: Hint[] = [];
    if (seat.role !== "watcher") {
      if (table.phase === "given up") hints.push(["c", "carry on"]);
      hints.push(...this.topTen.hints);
      if (!table.seating.waitingForGuest) hints.push(["r", "rematch"]);
    }
    if (seat.role === "host") hints.push(["esc", "settings"]);
    const exit = seat.role === "host" && table.filing.isSaved ? "exit, saved" : "exit";
    return [...hints, ["?", "help"], [shown(keyLabel(this.bindings.quit)), exit]];
  }
}

function pairLine(label: string, { top, bottom }: BySide<string | number>, width: number): string {
  return ` ${label}${inColor("top", padStart(String(top), width))}${inColor("bottom", padStart(String(bottom), width))}`;
}

const headings = (names: Names): Names => ({
  top: names.top.split(" ")[0] ?? "",
  bottom: names.bottom.split(" ")[0] ?? "",
});

function goalLines(match: Match, names: Names, column: number): string[] {
  const short = headings(names);
  const levels = levelsOf(match.setup).map((level) => {
    const result = match.results.find((each) => each.level === level);
    const label = padEnd(capitalized(level), 7);
    if (!result) return dim(` ${label}    not played`);
    return `${pairLine(label, result.goals, column)}  ${result.winner ? resultText(result.winner, short) : dim("stopped")}`;
  });
  return [
    pairLine(padEnd("", 7), short, column),
    ...levels,
    pairLine(bold(padEnd("Match", 7)), standingOf(match).goals, column),
  ];
}

function statLines({ stats }: Match, names: Names, column: number): string[] {
  const speed = (unitsASecond: number): string =>
    unitsASecond > 0 ? `${Math.round(unitsASecond)} u/s` : "-";
  const line = (label: string, pair: BySide<string | number>): string =>
    pairLine(padEnd(label, 14), pair, column + 1);
  return [
    line("", headings(names)),
    line("Shots", stats.shots),
    line("Saves", stats.saves),
    line("Fastest shot", { top: speed(stats.fastestShot.top), bottom: speed(stats.fastestShot.bottom) }),
    ` Longest rally ${padStart(counted(stats.longestRally, "hit"), 2 * column + 2)}`,
  ];
}
