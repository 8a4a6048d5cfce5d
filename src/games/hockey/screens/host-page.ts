import { tolerate } from "../../../engine/refusal";
import { tell } from "../../../ui/dialogs";
import { storedHockey } from "../stored";
import { Hosting } from "./hosting";
import { SeatPage } from "./seat-page";
import type { Table } from "./table";

/** The seat at this machine's keyboard, which alone can change settings, save, and let guests in. */
export class HostPage extends SeatPage {
  readonly hosting: Hosting;

  constructor(table: Table) {
    const { stage } = table.context;
    const hosting = new Hosting(table);
    const continueSaved = (path: string): void => {
      const { readSave } = require("../../../storage/saves") as typeof import("../../../storage/saves");
      tolerate(
        () => table.load(readSave(path, storedHockey)),
        (problem) => tell(stage, "Cannot continue", [problem]),
      );
    };
    super(stage, table, "host", { hosting, continueSaved });
    this.hosting = hosting;
  }

  trouble(message: string): void {
    if (this.match) this.match.notice.show(message);
    else this.table.play?.standings.problems.unshift(message);
  }

  override close(): string[] {
    const verdict = super.close();
    this.table.pause();
    const saved = this.table.play?.leave();
    this.hosting.stop();
    return verdict.map((line) => (saved ? `${line} ${saved}` : line));
  }
}
