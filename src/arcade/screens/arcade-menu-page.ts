import { grouped } from "../../engine/words";
import { Catalog } from "../../menu/catalog";
import { MenuPage } from "../../menu/menu-page";
import type { Size } from "../../terminal/events";
import { type Picture, topBar } from "../../ui/render/picture";
import { accent, bold, dim, shortened, shown } from "../../ui/render/text";
import type { Action } from "../../ui/stage/actions";
import { AccountPage } from "./account-page";
import { ArcadeBoardsPage } from "./boards-page";
import { Desk } from "./desk";

/** The menu of home, with who you are here, and the ways to the boards and your account. */
export class ArcadeMenuPage extends MenuPage {
  constructor(
    catalog: Catalog,
    private readonly desk: Desk,
  ) {
    super(catalog);
  }

  override picture(size: Size): Picture {
    const { account, online, visitorLine } = this.desk;
    const picture = super.picture(size);
    const line = account
      ? `${bold(accent(shown(account.name)))}${dim(` at the arcade · ${grouped(online)} here now`)}`
      : accent(shortened(visitorLine, size.columns));
    return { ...picture, panels: [...picture.panels, topBar(size, line)] };
  }

  override actions(): Action[] {
    const { catalog, desk } = this;
    const { stage } = catalog.context;
    return [
      ...super.actions(),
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
