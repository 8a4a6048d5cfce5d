import type { Seat } from "../../../table/seats";
import type { Table } from "../../../table/table";
import { outOfFooter, type Action } from "../../../ui/stage/actions";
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

  get actions(): Action[] {
    const { choices, chooser } = this;
    const take = (): void => this.choose(chooser.index);
    const numbered = {
      keys: [..."123456789"],
      label: "choose",
      run: (key: string) => this.choose(Number(key) - 1),
    };
    if (choices === 1)
      return [
        outOfFooter({ ...numbered, shownAs: "1" }),
        { keys: ["enter", "space", "esc"], label: "go on", run: take },
      ];
    return [
      { ...numbered, shownAs: `1-${choices}` },
      { ...chooser.action, label: "pick" },
      { keys: ["enter"], label: "take it", run: take },
    ];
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
