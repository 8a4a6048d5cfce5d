import type { Area } from "../../../../graphics/viewport";
import type { Seat } from "../../../../table/seats";
import type { Key, Size } from "../../../../terminal/events";
import { resultLayout } from "../../../../ui/play/result-layout";
import { usualWord } from "../../../../ui/play/table-page";
import { TopTenView } from "../../../../ui/play/top-ten-view";
import { Decor } from "../../../../ui/render/decor";
import { banner, topBar, type Panel, type Picture } from "../../../../ui/render/picture";
import { accent, bold } from "../../../../ui/render/text";
import { applies, wayOut, type Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import { personAt } from "../../players";
import { recordedOpponent } from "../../progress/records";
import type { Hockey } from "../../rules/game";
import { RULES } from "../../rules/rule-sets";
import { asRival, asSkill } from "../../rules/setup";
import { nearSideOf } from "../../seats";
import { bindingsOn, lateSteering } from "../bindings";
import { rivalPicture } from "../circuit/result-picture";
import { claimAction } from "../match/requests";
import { inColor } from "../names";
import { namesAt, sidesAt, type SeatContext } from "../seat-context";
import { recordsPanel, rivalryPanel } from "./history";
import { summaryPanels } from "./summary";
import { forfeitLine, tallyAt, tallyLine, unrankedLine, verdictOf, winnerHeading } from "./verdict";
import { watchAction } from "./watch";

export class GameOverPage implements Page {
  readonly name = "result";
  readonly about = [
    "A person's win enters the top ten at once. Draws, practice and abandoned matches do not.",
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
    this.showsTopTen = !RULES[table.setup.rules].climax;
  }

  picture(size: Size): Picture {
    const { table } = this.context;
    const rival = asRival(table.setup.computer.top);
    if (rival && !this.showsTopTen) return rivalPicture(this.context, rival, size, this.decor, this.topTen);
    const { headingRow, headlineRow, summary, topTen } = resultLayout(size, !this.showsTopTen);
    const verdict = verdictOf(table);
    const notice = this.friendNews || unrankedLine(this.context);
    const news = notice ? bold(accent(notice)) : forfeitLine(table) || tallyLine(table);
    const winner = table.outcome?.winner;
    return {
      decor: this.decor.get(size, [headingRow], () =>
        headingRow === null ? {} : winnerHeading(this.context, size, headingRow),
      ),
      panels: [
        topBar(size, bold("Game Over") + (news && ` · ${news}`)),
        banner(size, headlineRow, [winner ? inColor(winner, verdict) : bold(verdict)]),
        ...summaryPanels(this.context, summary, size),
        ...this.topTen.panels(topTen, this.history),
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
        when: RULES[setup.rules].climax,
        // Scripts click on the footer of a match that was given up.
        inFooter: hasClimax,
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

  /** It comes before the top ten, where any rout of the rookie would hide a win over the champion. */
  private get history(): ((area: Area) => Panel) | undefined {
    const { table } = this.context;
    if (this.showsTopTen) return undefined;
    const [skill, tally] = [asSkill(recordedOpponent(table.setup)), tallyAt(table)];
    if (tally) return (area) => rivalryPanel(tally, namesAt(table), area);
    return skill ? (area) => recordsPanel(table, skill, area) : undefined;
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
