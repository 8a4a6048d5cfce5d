import { cycle } from "../../../../engine/numbers";
import { graphicsOf, THEMES } from "../../../../graphics/look";
import { LOCAL_DISK } from "../../../../storage/disk/local-disk";
import { Table } from "../../../../table/table";
import type { App, Frontend } from "../../../../terminal/app";
import { outOfFooter, type Action } from "../../../../ui/stage/actions";
import { SettingsFile, type Settings } from "../../../../ui/stage/settings";
import { Stage } from "../../../../ui/stage/stage";
import type { Hockey } from "../../rules/game";
import { SeatPage } from "../seat-page";

/** Gives someone who has logged in their own screens: the top slider if it is free, or else a place to watch. */
export function seatSshGuest(table: Table<Hockey>, frontend: Frontend): App {
  const stage = new Stage(frontend, new SettingsFile(LOCAL_DISK, null));
  const page = new SshGuestPage(stage, table, (listener) => table.sit("watcher", listener));
  stage.push(page);
  page.takeFreeSeat();
  return stage;
}

class SshGuestPage extends SeatPage<Table<Hockey>> {
  takeFreeSeat(): void {
    this.table.takeGuestSeat(this.seat);
  }

  override actions(): Action[] {
    const { settings, look } = this.stage;
    const { theme, ascii, calm } = settings.current;
    // Their look is their own, and lasts as long as their visit.
    const setting = (key: string, label: string, changes: Partial<Settings>): Action =>
      outOfFooter({ keys: [key], label, run: () => settings.change(changes) });
    const graphics = cycle(graphicsOf(look), look.graphics, 1);
    const isFree = this.seat.role === "watcher" && this.table.seating.waitingForGuest;
    return [
      { keys: ["enter"], label: "take the free seat", when: isFree, run: () => this.takeFreeSeat() },
      ...super.actions(),
      setting("1", "change your colours", { theme: cycle(THEMES, theme, 1) }),
      setting("2", "plain ASCII, or not", { ascii: !ascii }),
      setting("3", "flashes and trails, or not", { calm: !calm }),
      { ...setting("4", "finer graphics", { graphics }), when: graphics !== look.graphics },
    ];
  }
}
