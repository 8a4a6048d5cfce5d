import type { Seat } from "../../../table/seats";
import type { Table } from "../../../table/table";
import type { Key } from "../../../terminal/events";
import type { Hint } from "../../../ui/render/picture";
import type { Help } from "../../../ui/stage/page";
import { Chooser } from "../../../ui/widgets/chooser";
import type { Merchant } from "../rules/game";

/** The keys of a player who is being asked something, while the clock stands still. */
export class CardControls {
  readonly chooser = new Chooser(() => this.choices);

  constructor(
    private readonly table: Table<Merchant>,
    private readonly seat: Seat,
  ) {}

  get isAsking(): boolean {
    return this.choices > 0;
  }

  get hints(): Hint[] {
    const choosing: Hint[] =
      this.choices > 1
        ? [
            [`1-${this.choices}`, "choose"],
            ["↑↓", "pick"],
            ["enter", "take it"],
          ]
        : [["enter", "go on"]];
    return [...choosing, ["l", "ledger"], ["?", "help"], ["q", "leave"]];
  }

  help(): Help {
    return {
      about: [
        "The clock waits for your answer. Beside each choice is what may come of it now, and how likely that is. Some are remembered later.",
      ],
      keys: this.hints,
    };
  }

  key(key: Key): void {
    const { name, text, action } = key;
    if (this.chooser.key(key) || action === "repeat") return;
    if (/^[1-9]$/.test(text)) this.choose(Number(text) - 1);
    else if (name === "enter" || (this.choices === 1 && ["space", "esc"].includes(name)))
      this.choose(this.chooser.index);
  }

  choose(choice: number): void {
    this.chooser.select(0);
    // The clock waits for a card anyway, so a pause from before does not outlast it.
    this.table.resume(this.seat);
    this.table.send(this.seat, { type: "choose", choice });
  }

  private get choices(): number {
    return this.table.state.cards[0]?.choices.length ?? 0;
  }
}
