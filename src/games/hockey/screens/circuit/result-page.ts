import { counted } from "../../../../engine/words";
import type { Key, Size } from "../../../../terminal/events";
import { TopTenView } from "../../../../ui/play/top-ten-view";
import { Decor, HEADING_HEIGHT } from "../../../../ui/render/decor";
import { banner, centred, isRoomy, topBar, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, starsText, wrap } from "../../../../ui/render/text";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import { STAR_MARGINS, starsFor } from "../../progress/circuit";
import { standingOf, type Hockey } from "../../rules/game";
import { setupAgainst } from "../../rules/rivals";
import { RIVALS, type Rival } from "../../rules/setup";
import { bindingsOn, lateSteering } from "../bindings";
import { scoreText } from "../names";
import { winnerHeading } from "../result/verdict";
import { watchAction } from "../result/watch";
import { namesAt, type HostContext } from "../seat-context";
import { card, spoken, tableText, titleOf } from "./cards";
import { CHARACTERS } from "./characters";
import { CurtainCallPage } from "./curtain-call-page";
import { PORTRAIT } from "./portraits";

/** The end of a match against a rival, which leads on to the next. */
export class RivalResultPage implements Page {
  readonly name = "result";
  readonly about = ["A win opens the next rival. Each keeps your best stars."];
  readonly takeKey: (key: Key) => boolean;
  private readonly decor = new Decor();
  private readonly topTen: TopTenView<Hockey>;
  private readonly quitKey: string;
  private readonly stars: number;
  /** Whom Enter plays. Nobody, after a win over the last. */
  private readonly next: Rival | undefined;

  constructor(
    private readonly context: HostContext,
    private readonly rival: Rival,
  ) {
    const { stage, table, seat } = context;
    const { goals } = standingOf(table.state);
    this.topTen = new TopTenView(stage, table, seat, false);
    this.takeKey = lateSteering(stage);
    this.quitKey = bindingsOn(stage).quit;
    this.stars = starsFor(goals.bottom - goals.top);
    this.next = this.stars > 0 ? RIVALS[RIVALS.indexOf(rival) + 1] : rival;
  }

  picture(size: Size): Picture {
    const { rival, stars } = this;
    const { table } = this.context;
    const roomy = isRoomy(size);
    const cardHeight = PORTRAIT.height * (roomy ? 2 : 1);
    const headingRows = HEADING_HEIGHT + (roomy ? 3 : size.rows >= 22 ? 1 : 0);
    const area = centred(size, roomy ? 96 : 66, headingRows + cardHeight + 3);
    const top = area.top + headingRows;
    const mood = stars > 0 ? "sore" : table.outcome?.winner ? "glad" : "calm";
    const { figure, panel } = card({ ...area, top, height: cardHeight }, rival, mood, this.account);
    return {
      decor: this.decor.get(size, [], () => ({
        backdrop: [winnerHeading(table, size, area.top)],
        figures: [figure],
      })),
      panels: [
        topBar(size, `${bold("Game Over")} · Rival ${RIVALS.indexOf(rival) + 1} of ${RIVALS.length}`),
        panel,
        banner(size, top + cardHeight + 1, this.outlook),
        this.topTen.problemPanel({ left: 0, top: size.rows - 2, width: size.columns }),
      ],
    };
  }

  actions(): Action[] {
    const { table, leave } = this.context;
    const { next, rival } = this;
    const onward = next === rival ? "again" : next ? "next rival" : "go on";
    return [
      { keys: ["enter"], label: onward, inFooter: next !== rival, run: () => this.goOn() },
      { keys: ["r"], label: "again", run: () => table.start() },
      watchAction(this.context),
      ...this.topTen.actions(),
      { keys: ["esc"], label: "rivals", run: () => table.choose(setupAgainst(next ?? rival)) },
      wayOut("leave", leave, [this.quitKey]),
    ];
  }

  private goOn(): void {
    const { stage, table } = this.context;
    if (this.next) table.start(setupAgainst(this.next));
    else stage.push(new CurtainCallPage(this.context));
  }

  private get account(): string[] {
    const { rival, stars } = this;
    const { table } = this.context;
    const [names, { goals, winner }] = [namesAt(table), standingOf(table.state)];
    const { defeat, gloat } = CHARACTERS[rival];
    const margin = STAR_MARGINS[stars];
    const earned = margin
      ? `Win by ${counted(margin, "goal")} for ${stars > 0 ? "another" : "a star"}.`
      : "A clean win!";
    return [
      scoreText(names, goals),
      "",
      spoken(stars > 0 ? defeat : winner ? gloat : "A draw settles nothing. Again?"),
      "",
      `${starsText(stars)}  ${dim(earned)}`,
    ];
  }

  private get outlook(): string[] {
    const { next, rival } = this;
    if (!next) return [bold("That was the last of them."), accent("Press Enter: the whole fair is waiting.")];
    if (next === rival) return wrap(`Tip: ${CHARACTERS[rival].tip}`, 72).map(accent);
    return [`Next: ${titleOf(next)}`, dim(tableText(next, this.context.table.setup.rules))];
  }
}
