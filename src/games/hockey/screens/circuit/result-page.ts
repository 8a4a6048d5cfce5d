import type { Key, Size } from "../../../../terminal/events";
import { TopTenView } from "../../../../ui/play/top-ten-view";
import { Decor } from "../../../../ui/render/decor";
import type { Picture } from "../../../../ui/render/picture";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import type { Hockey } from "../../rules/game";
import { setupAgainst } from "../../rules/rivals";
import type { Rival } from "../../rules/setup";
import { bindingsOn, lateSteering } from "../bindings";
import { watchAction } from "../result/watch";
import type { HostContext } from "../seat-context";
import { CurtainCallPage } from "./curtain-call-page";
import { rivalAfter, rivalPicture } from "./result-picture";

/** The end of a match against a rival, which leads on to the next. */
export class RivalResultPage implements Page {
  readonly name = "result";
  readonly about = ["A win opens the next rival. Each keeps your best stars."];
  readonly takeKey: (key: Key) => boolean;
  private readonly decor = new Decor();
  private readonly topTen: TopTenView<Hockey>;
  private readonly quitKey: string;
  /** Whom Enter plays. Nobody, after a win over the last. */
  private readonly next: Rival | undefined;

  constructor(
    private readonly context: HostContext,
    private readonly rival: Rival,
  ) {
    const { stage, table, seat } = context;
    this.topTen = new TopTenView(stage, table, seat, false);
    this.takeKey = lateSteering(stage);
    this.quitKey = bindingsOn(stage).quit;
    this.next = rivalAfter(context, rival);
  }

  picture(size: Size): Picture {
    return rivalPicture(this.context, this.rival, size, this.decor, this.topTen);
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
}
