import { grouped } from "../../engine/words";
import { MenuPage, SHARE_KEY } from "../../menu/menu-page";
import type { Size } from "../../terminal/events";
import { type Picture, topBar } from "../../ui/render/picture";
import { accent, bold, dim, shortened, shown } from "../../ui/render/text";
import { outOfFooter, type Action } from "../../ui/stage/actions";
import { AccountPage } from "./account-page";
import { ArcadeBoardsPage } from "./boards-page";
import { type HallContext, sitAtWord } from "./hall/hall-context";
import { HallPage } from "./hall/hall-page";

const LEFT_TO_HELP = ["up", SHARE_KEY];

/** The menu of home, with who you are here, and the ways to other people, the boards and your account. */
export class ArcadeMenuPage extends MenuPage {
  constructor(private readonly context: HallContext) {
    super(context.catalog);
  }

  override picture(size: Size): Picture {
    const { account, online, visitorLine } = this.context.desk;
    const picture = super.picture(size);
    const line = account
      ? `${bold(accent(shown(account.name)))}${dim(` at the arcade · ${grouped(online)} here now`)}${online > 1 ? `${dim(" · ")}${accent("o")} to play them` : ""}`
      : accent(shortened(visitorLine, size.columns));
    return { ...picture, panels: [...picture.panels, topBar(size, line)] };
  }

  override actions(): Action[] {
    const { context } = this;
    const { catalog, desk, stage } = context;
    return [
      // These give up their place in the footer, which would be crowded in the smallest window.
      ...super
        .actions()
        .map((action) =>
          LEFT_TO_HELP.some((key) => action.keys.includes(key)) ? outOfFooter(action) : action,
        ),
      {
        keys: ["o"],
        label: "people",
        help: "the hall: play, or watch, whoever is here",
        run: () => stage.push(new HallPage(context)),
      },
      {
        keys: ["t"],
        label: "table",
        help: "a private table, with a line to send to a friend",
        run: () => sitAtWord(context, context.hall.newWord()),
      },
      {
        keys: ["b"],
        label: "boards",
        help: "how everyone here has done",
        run: () => stage.push(new ArcadeBoardsPage(catalog, desk)),
      },
      {
        keys: ["a"],
        label: "account",
        help: "your name and your keys",
        run: () => stage.push(new AccountPage(stage, desk)),
      },
    ];
  }
}
