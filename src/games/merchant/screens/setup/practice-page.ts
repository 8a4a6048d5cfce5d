import { cycle, itemAt } from "../../../../engine/numbers";
import { grouped } from "../../../../engine/words";
import type { Table } from "../../../../table/table";
import type { Size } from "../../../../terminal/events";
import { centred, type Picture } from "../../../../ui/render/picture";
import { fit, padEnd } from "../../../../ui/render/text";
import type { Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import type { Stage } from "../../../../ui/stage/stage";
import { Chooser } from "../../../../ui/widgets/chooser";
import type { Merchant } from "../../rules/game";
import { DAYS, type Setup } from "../../rules/setup";

export const PRACTICE_KEY = "p";

const LENGTHS = [30, 60, 120, 365, 730, 1460, DAYS.max];
const PURSES = [null, 5000, 20_000, 100_000, 1_000_000];
const LABEL_WIDTH = 10;
const VALUE_WIDTH = 14;

interface Field {
  label: string;
  text(setup: Setup): string;
  step(setup: Setup, by: number): Partial<Setup>;
}

const LENGTH: Field = {
  label: "Days",
  text: ({ days }) => grouped(days),
  step({ days }, by) {
    const lengths = [...new Set([...LENGTHS, days])].sort((a, b) => a - b);
    return { days: cycle(lengths, days, by) };
  },
};

const START: readonly Field[] = [
  {
    label: "Dinars",
    text: ({ money }) => (money === null ? "As usual" : grouped(money)),
    step: ({ money }, by) => ({ money: cycle(PURSES, money, by) }),
  },
  {
    label: "Begin in",
    text: ({ startPort, world }) => (startPort === null ? "As usual" : itemAt(world.ports, startPort).name),
    step: ({ startPort, world }, by) => ({ startPort: cycle([null, ...world.ports.keys()], startPort, by) }),
  },
];

/** Changes the chosen voyage, as --days, --money and --start do. */
export class PracticePage implements Page {
  readonly name = "practice";
  readonly about = [
    "A voyage with other money or another port is not ranked. Each length has a top ten of its own.",
  ];
  readonly overlay = true;
  private readonly chooser = new Chooser(() => this.fields.length);

  constructor(
    private readonly stage: Stage,
    private readonly table: Table<Merchant>,
  ) {}

  picture(size: Size): Picture {
    const rows = this.fields.map(
      ({ label, text }) => `${padEnd(label, LABEL_WIDTH)}◂ ${fit(text(this.table.setup), VALUE_WIDTH)}▸`,
    );
    const area = centred(size, LABEL_WIDTH + VALUE_WIDTH + 8, rows.length + 2);
    const keyAt = (column: number): string => (column <= LABEL_WIDTH + VALUE_WIDTH / 2 ? "left" : "right");
    return { panels: [{ ...this.chooser.panel(area, "Practice", rows, keyAt), border: "accent" }] };
  }

  actions(): Action[] {
    const { table, chooser } = this;
    return [
      chooser.formAction((by) => table.choose(itemAt(this.fields, chooser.index).step(table.setup, by))),
      { keys: ["enter", "esc", "q", PRACTICE_KEY], label: "done", run: () => this.stage.close(this) },
    ];
  }

  /** The other scenarios have one length each, which their top tens compare. */
  private get fields(): readonly Field[] {
    return this.table.setup.scenario === "voyage" ? [LENGTH, ...START] : START;
  }
}
