import { Refusal } from "../../../engine/refusal";
import { readSave, type SavedGame } from "../../../storage/saves/saves";
import { Dailies, type DailyTry } from "../../../table/dailies";
import { Table } from "../../../table/table";
import { type GuestScreens, Hosting } from "../../../ui/play/hosting";
import { prepared } from "../../../ui/play/prepared";
import { partingLines } from "../../../ui/play/table-page";
import { castsOf } from "../../../ui/replay/replay-tools";
import type { Context } from "../../../ui/stage/game-module";
import type { Page } from "../../../ui/stage/page";
import { orExplain } from "../../../ui/widgets/dialogs";
import { savesOf, type FileList } from "../../../ui/widgets/file-list";
import { joinableHockey } from "../joining";
import { DAILY, dailySetup, shareLine, totalText } from "../progress/daily";
import { type Hockey, hockey } from "../rules/game";
import type { Setup } from "../rules/setup";
import { tableHockey } from "../seats";
import { askToJoin } from "./remote/join-page";
import { seatSshGuest } from "./remote/ssh-guest-page";
import { SeatPage } from "./seat-page";

/** The seat at this machine's keyboard, which alone can change settings, save, and let guests in. */
export class HostPage extends SeatPage<Table<Hockey>> {
  readonly hosting: Hosting<Hockey> | null;

  constructor(context: Context, setup: Setup) {
    const { stage, disk, network } = context;
    const table = new Table(tableHockey, context, setup);
    const guests: GuestScreens<Hockey> = {
      game: joinableHockey,
      open: (frontend) => seatSshGuest(table, frontend),
      makeRoom: (chosen) => ({ ...chosen, computer: { top: null, bottom: null } }),
    };
    const hosting = network ? new Hosting(context, network, table, guests) : null;
    const read = (path: string): SavedGame<Hockey> => readSave(disk, path, tableHockey);
    const continueSaved = (path: string): void =>
      void orExplain(stage, "Cannot continue", () => this.load(read(path)));
    const saves = (): FileList => savesOf(context, tableHockey.game.name);
    const controls = {
      table,
      casts: castsOf(context),
      hosting,
      joinFriend: network ? () => askToJoin(context, network) : null,
      saves,
      readSave: read,
      continueSaved,
    };
    super(stage, table, (listener) => table.sit("host", listener), controls);
    this.hosting = hosting;
  }

  begin(): this {
    this.table.start();
    return this;
  }

  load(saved: SavedGame<Hockey>): this {
    const { table } = this;
    if (table.seating.hasGuestSeat && !joinableHockey.hasRoomForGuest(saved.snapshot.record.setup))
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
    this.hosting?.stop();
    if (table.setup.daily) return dailyParting(table, table.setup.daily, this.stage.look.unicode);
    return verdict.flatMap((line) => partingLines(line, table, flags));
  }
}

/** A first try goes on where it was left. */
export function openTrickShots(context: Context, chosen?: string): Page {
  const dailies = new Dailies(DAILY, context);
  const date = chosen ?? dailies.current;
  const path = dailies.counts(date) && dailies.saveOf(date);
  const saved = path && readSave(context.disk, path, tableHockey);
  const setup = dailySetup(dailies.tryOn(date), context.rules);
  const open = (): Page =>
    saved ? new HostPage(context, setup).load(saved) : new HostPage(context, setup).begin();
  return prepared(context, () => hockey.start(setup, 0), open);
}

function dailyParting(table: Table<Hockey>, { date }: DailyTry, unicode: boolean): string[] {
  const line = shareLine(table.profile, date, unicode);
  return line
    ? [line]
    : partingLines(`Trick shots: ${totalText(table.state.trickShots?.stars ?? [])} stars.`, table, "--daily");
}
