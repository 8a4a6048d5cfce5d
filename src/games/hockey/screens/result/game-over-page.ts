import { capitalized } from "../../../../engine/words";
import type { Area } from "../../../../graphics/viewport";
import type { AnyTable } from "../../../../table/any-table";
import type { Seat } from "../../../../table/seats";
import type { Key, Size } from "../../../../terminal/events";
import { resultLayout } from "../../../../ui/play/result-layout";
import { usualWord } from "../../../../ui/play/table-page";
import { TopTenView } from "../../../../ui/play/top-ten-view";
import { Decor } from "../../../../ui/render/decor";
import { banner, topBar, type Panel, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, fit, padEnd } from "../../../../ui/render/text";
import { applies, wayOut, type Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import { personAt } from "../../players";
import { PROGRESS } from "../../progress/chapter";
import { recordAgainst, recordedOpponent } from "../../progress/records";
import { winText } from "../../progress/report";
import type { Hockey } from "../../rules/game";
import { RULES } from "../../rules/rule-sets";
import { asRival, asSkill, SKILLS, type Skill } from "../../rules/setup";
import { nearSideOf } from "../../seats";
import { bindingsOn, lateSteering } from "../bindings";
import { claimAction } from "../match/requests";
import { inColor } from "../names";
import { namesAt, sidesAt, type SeatContext } from "../seat-context";
import { summaryPanels } from "./summary";
import { forfeitLine, tallyLine, verdictOf, winnerHeading } from "./verdict";
import { watchAction } from "./watch";

export class GameOverPage implements Page {
  readonly name = "result";
  readonly about = [
    "A person's win enters the top ten at once. Draws and abandoned matches do not.",
    "A match that is left unfinished can be continued later.",
  ];
  readonly takeKey: (key: Key) => boolean;
  private readonly topTen: TopTenView<Hockey>;
  private readonly decor = new Decor();
  private readonly quitKey: string;
  /** The whole of it, in place of the winner's name in big letters. */
  private showsTopTen: boolean;

  constructor(private readonly context: SeatContext) {
    const { stage, table, seat } = context;
    const winner = table.outcome?.winner;
    const isOwn = winner && sidesAt(context).includes(winner);
    const owner = isOwn ? personAt(winner, table.setup, table.seating.hasGuestSeat) : false;
    this.topTen = new TopTenView(stage, table, seat, owner);
    this.quitKey = bindingsOn(stage).quit;
    this.takeKey = lateSteering(stage);
    this.showsTopTen = !this.hasClimax;
  }

  picture(size: Size): Picture {
    const { table } = this.context;
    const { headingRow, headlineRow, summary, topTen } = resultLayout(size, !this.showsTopTen);
    const verdict = verdictOf(table);
    const news = this.friendNews ? bold(accent(this.friendNews)) : forfeitLine(table) || tallyLine(table);
    const winner = table.outcome?.winner;
    return {
      decor: this.decor.get(size, [headingRow], () => ({
        backdrop: headingRow === null ? [] : [winnerHeading(table, size, headingRow)],
      })),
      panels: [
        topBar(size, bold("Game Over") + (news && ` · ${news}`)),
        banner(size, headlineRow, [winner ? inColor(winner, verdict) : bold(verdict)]),
        ...summaryPanels(table.state, namesAt(table), summary, size),
        ...this.topTen.panels(topTen, this.records),
      ],
    };
  }

  actions(): Action[] {
    const { table, seat, host, leave } = this.context;
    const { setup, phase, seating } = table;
    const { hasClimax, showsTopTen } = this;
    const plays = seat.role !== "watcher";
    const exit = usualWord(setup, "exit") + (host && table.storage.isSaved ? ", saved" : "");
    return [
      {
        keys: ["c"],
        label: usualWord(setup, "carry on"),
        when: plays && phase === "given up",
        run: () => table.carryOn(seat),
      },
      ...[claimAction(this.context, bindingsOn(this.context.stage))].filter(applies),
      ...this.topTen.actions(hasClimax ? "name" : undefined),
      {
        keys: ["r"],
        label: usualWord(setup, "rematch"),
        when: plays && !seating.waitingForGuest,
        run: () => table.sayReady(seat),
      },
      { ...watchAction(this.context), when: hasClimax },
      {
        keys: ["tab"],
        label: showsTopTen ? "result" : "top ten",
        when: hasClimax,
        run: () => (this.showsTopTen = !showsTopTen),
      },
      this.topTen.narrowing(() => (this.showsTopTen = true)),
      {
        keys: ["esc"],
        label: asRival(setup.computer.top) ? "rivals" : "settings",
        when: host !== null,
        run: () => host?.table.choose(),
      },
      wayOut(exit, leave, [this.quitKey]),
    ];
  }

  /** They come before the top ten, where any rout of the rookie would hide a win over the champion. */
  private get records(): ((area: Area) => Panel) | undefined {
    const { table } = this.context;
    const skill = asSkill(recordedOpponent(table.setup));
    return skill && !this.showsTopTen ? (area) => recordsPanel(table, skill, area) : undefined;
  }

  private get hasClimax(): boolean {
    const { table } = this.context;
    return table.phase === "finished" && RULES[table.setup.rules].climax;
  }

  /** A rematch waits for both players, so each is told where the other is. */
  private get friendNews(): string {
    const { table, seat } = this.context;
    const { players } = table.seating;
    const name = ({ role }: Seat): string => namesAt(table)[nearSideOf(role)];
    if (table.seating.waitingForGuest) return `${namesAt(table)[nearSideOf("guest")]} has left`;
    const asker = players.find(({ isReady }) => isReady);
    const other = players.find((player) => player !== seat);
    if (!asker || !other) return "";
    if (!seat.isReady) return `${name(asker)} wants a rematch`;
    return `Waiting for ${name(other)}${other.away[0] ? `, who is ${other.away[0]}` : " to agree to a rematch"}`;
  }
}

/** The best wins over each skill, the strongest first, with more of those over the one just played. */
function recordsPanel(table: AnyTable<Hockey>, played: Skill, area: Area): Panel {
  const { records } = table.profile.read(PROGRESS);
  const room = area.height - 2;
  const hasRoomForAll = room >= 12;
  const lines = SKILLS.toReversed().flatMap((skill) => {
    const record = recordAgainst(records, skill);
    const count = record.played > 0 ? `won ${record.won} of ${record.played}` : "not played";
    const label = `${padEnd(capitalized(skill), 10)}${padEnd(count, 20)}`;
    const wins = record.best.slice(0, hasRoomForAll ? undefined : skill === played ? room - 2 : 1);
    const rows = wins.map((win, place) => {
      const row = `${padEnd(place === 0 ? label : "", 30)}${padEnd(winText(win), 20)}${fit(win.date, 10)}`;
      return win.game === table.gameId ? bold(accent(`▸ ${row}  new ◂`)) : `  ${row}`;
    });
    return [...(hasRoomForAll ? [""] : []), ...(rows.length > 0 ? rows : [dim(`  ${label}`)])];
  });
  return { ...area, lines, border: "faint", title: "Your records" };
}
