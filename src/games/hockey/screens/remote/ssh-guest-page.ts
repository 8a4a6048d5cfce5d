import { cycle } from "../../../../engine/numbers";
import { graphicsOf, THEMES } from "../../../../graphics/look";
import type { Table } from "../../../../table/table";
import type { App, Frontend } from "../../../../terminal/app";
import type { Key, Size } from "../../../../terminal/events";
import { hintBar, type Hint, type Picture } from "../../../../ui/render/picture";
import type { Help } from "../../../../ui/stage/page";
import { SettingsFile } from "../../../../ui/stage/settings";
import { Stage } from "../../../../ui/stage/stage";
import type { Hockey } from "../../rules/game";
import { SeatPage } from "../seat-page";

const LOOK_KEYS: Hint[] = [
  ["1", "change your colours"],
  ["2", "plain ASCII, or not"],
  ["3", "flashes and trails, or not"],
  ["4", "finer graphics"],
];

/** Gives someone who has logged in their own screens: the top slider if it is free, or else a place to watch. */
export function seatSshGuest(table: Table<Hockey>, host: Frontend): App {
  const stage = new Stage(host, new SettingsFile(null));
  const page = new SshGuestPage(stage, table);
  stage.push(page);
  page.takeFreeSeat();
  return stage;
}

class SshGuestPage extends SeatPage {
  constructor(
    stage: Stage,
    private readonly table: Table<Hockey>,
  ) {
    super(stage, table, (listener) => table.sit("watcher", listener));
  }

  takeFreeSeat(): void {
    this.table.takeGuestSeat(this.context.seat);
  }

  override picture(size: Size): Picture {
    const picture = super.picture(size);
    if (this.seatIsFree) {
      const hints: Hint[] = [
        ["enter", "take the free seat"],
        ["q", "leave"],
      ];
      picture.panels.push(hintBar(size, hints));
    }
    return picture;
  }

  override help(): Help {
    const { about, keys } = super.help();
    return { about, keys: [...keys, ...LOOK_KEYS] };
  }

  override key(key: Key): void {
    // A guest's look is their own, and lasts as long as their visit.
    const { settings, look } = this.context.stage;
    const { theme, ascii, calm } = settings.current;
    if (key.name === "1") settings.change({ theme: cycle(THEMES, theme, 1) });
    else if (key.name === "2") settings.change({ ascii: !ascii });
    else if (key.name === "3") settings.change({ calm: !calm });
    else if (key.name === "4") settings.change({ graphics: cycle(graphicsOf(look), look.graphics, 1) });
    else if (key.name === "enter" && this.seatIsFree) this.takeFreeSeat();
    else super.key(key);
  }

  private get seatIsFree(): boolean {
    return this.context.seat.role === "watcher" && this.context.table.seating.waitingForGuest;
  }
}
