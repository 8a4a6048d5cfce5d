import { Refusal } from "../../../engine/refusal";
import { readSave, type SavedGame } from "../../../storage/saves/saves";
import { Table } from "../../../table/table";
import { Hosting } from "../../../ui/play/hosting";
import { partingLines } from "../../../ui/play/table-page";
import type { Context } from "../../../ui/stage/game-module";
import { orExplain } from "../../../ui/widgets/dialogs";
import { savesOf, type FileList } from "../../../ui/widgets/file-list";
import { joinableHockey } from "../joining";
import type { Hockey } from "../rules/game";
import type { Setup } from "../rules/setup";
import { tableHockey } from "../seats";
import { askToJoin } from "./remote/join-page";
import { seatSshGuest } from "./remote/ssh-guest-page";
import { SeatPage } from "./seat-page";

/** The seat at this machine's keyboard, which alone can change settings, save, and let guests in. */
export class HostPage extends SeatPage<Table<Hockey>> {
  readonly hosting: Hosting<Hockey>;

  constructor(context: Context, setup: Setup) {
    const { stage, folder } = context;
    const table = new Table(tableHockey, context, setup);
    const hosting = new Hosting(context, table, {
      game: joinableHockey,
      open: (frontend) => seatSshGuest(table, frontend),
      makeRoom: (chosen) => ({ ...chosen, computer: { top: null, bottom: null } }),
    });
    const continueSaved = (path: string): void =>
      void orExplain(stage, "Cannot continue", () => this.load(readSave(path, tableHockey)));
    const saves = (): FileList => savesOf(context, tableHockey.game.name);
    const controls = { table, folder, hosting, saves, continueSaved, joinFriend: () => askToJoin(context) };
    super(stage, table, (listener) => table.sit("host", listener), controls);
    this.hosting = hosting;
  }

  load(saved: SavedGame<Hockey>): this {
    const { table } = this;
    const { top, bottom } = saved.snapshot.record.setup.computer;
    if (table.seating.hasGuestSeat && (top || bottom))
      throw new Refusal(
        `${saved.source?.path}: is a match against the computer, so it has no seat for a guest`,
      );
    table.load(saved);
    return this;
  }

  override close(): string[] {
    const { table } = this;
    const flags = table.seating.hasGuestSeat ? "--resume --host" : "--resume";
    const verdict = super.close();
    this.hosting.stop();
    return verdict.flatMap((line) => partingLines(line, table, flags));
  }
}
