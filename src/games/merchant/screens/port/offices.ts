import type { Area } from "../../../../graphics/viewport";
import type { Panel } from "../../../../ui/render/picture";
import { accent, bold, dim, shown, spread, widthOf, wrap } from "../../../../ui/render/text";
import { outOfFooter, wayOut, type Action } from "../../../../ui/stage/actions";
import type { Stage } from "../../../../ui/stage/stage";
import { Chooser } from "../../../../ui/widgets/chooser";
import { ask } from "../../../../ui/widgets/questions";
import type { Command } from "../../rules/orders";
import { isOpen, isTaught, OPENINGS, type Voyage } from "../../rules/voyage";
import { CONTRACTS } from "./contracts-office";
import { LENDER } from "./lender-office";
import type { Business, Office } from "./office";
import { SHIPYARD } from "./shipyard-office";
import { TOWN } from "./town-office";

/** By their keys, from 1, since any letter may be a good's. Null is the market. */
const PLACES = [null, LENDER, CONTRACTS, SHIPYARD, TOWN];

const keyOf = (office: Office | null): string => String(PLACES.indexOf(office) + 1);

/** Which of a port's offices the player is in, if any, and the keys and clicks there. */
export class Offices {
  current: Office | null = null;
  private readonly chooser = new Chooser(() => this.business.length);
  private readonly visited = new Set<Office>();

  constructor(
    private readonly stage: Stage,
    private readonly voyage: () => Voyage,
    private readonly send: (command: Command) => void,
  ) {}

  get selected(): Business | undefined {
    return this.business[this.chooser.index];
  }

  get portsConcerned(): number[] {
    return this.business.flatMap(({ port }) => port ?? []);
  }

  /** What the office needs in a frame of this width, whichever row is selected. */
  heightAt(width: number): number {
    const heights = this.business.map((_, index) => this.contents(width, index).lines.length);
    return Math.max(this.contents(width, 0).lines.length, ...heights) + 2;
  }

  /** The keys that lead from one place to another. */
  get doors(): Action {
    const { open } = this;
    const run = (key: string): void => this.enter(PLACES[Number(key) - 1] ?? null);
    const keys = open.map(keyOf);
    return outOfFooter({
      keys,
      shownAs: keys.join(" "),
      label: "the market, and the offices that are named under it",
      run,
    });
  }

  /** Inside an office. `others` are the keys that work all over the port. */
  actions(others: readonly Action[]): Action[] {
    const verb = this.selected?.action?.verb ?? "";
    return [
      { ...this.chooser.action, keys: ["up", "down"], label: "pick" },
      { keys: ["enter"], label: verb, when: verb !== "", run: () => this.act() },
      ...others,
      wayOut("back to the market", () => this.enter(null), ["q", "esc", "space"]),
    ];
  }

  /** Of the office that has just opened, until it is visited. */
  get introduction(): string {
    const office = this.newest;
    return office ? `${bold(accent(`Press ${keyOf(office)}.`))} ${accent(office.news.text)}` : "";
  }

  arrive(): void {
    this.current = null;
    this.visited.clear();
  }

  /** The office, over the market's frame, and the tabs along the foot of that. */
  panels(frame: Area): Panel[] {
    return [...(this.current ? [this.officePanel(frame, this.current)] : []), ...this.tabs(frame)];
  }

  private get port(): number {
    return this.voyage().port ?? 0;
  }

  private get open(): (Office | null)[] {
    return PLACES.filter((office) => !office?.feature || isOpen(this.voyage(), office.feature));
  }

  private get newest(): Office | null {
    const voyage = this.voyage();
    const office = PLACES.find((each) => each && OPENINGS[each.news.of] === voyage.portCalls);
    return office && isTaught(voyage) && !this.visited.has(office) ? office : null;
  }

  private get business(): Business[] {
    return this.current?.business(this.voyage(), this.port) ?? [];
  }

  private enter(office: Office | null): void {
    this.current = office;
    this.chooser.select(0);
    if (office) this.visited.add(office);
  }

  private act(): void {
    const { action, about = "" } = this.selected ?? {};
    if (!action) return;
    const run = (): void => this.send(action.command);
    if (!action.question) return run();
    ask(this.stage, action.question, about, [
      { keys: ["y"], label: action.verb, run },
      { keys: ["n", "q"], label: "no" },
    ]);
  }

  /** `first` is the line of the first row. */
  private contents(
    frameWidth: number,
    selected: number,
    height = Infinity,
  ): { lines: string[]; first: number } {
    const { business, current, port } = this;
    const width = frameWidth - 4;
    const notices = current?.notices(this.voyage(), port, width).map((line) => ` ${line}`) ?? [];
    const rows = business.map(
      ({ name, figure }, index) => `${index === selected ? "▸" : " "}${spread(shown(name), figure, width)}`,
    );
    const about = wrap(shown(business[selected]?.about ?? ""), width).map((line) => ` ${dim(line)}`);
    const foot = current?.foot ? [` ${current.foot(this.voyage(), port, width)}`] : [];
    const gap = notices.length + rows.length + about.length + foot.length < height ? [""] : [];
    return { lines: [...notices, ...rows, ...gap, ...foot, ...about], first: notices.length };
  }

  /** One click selects a row, so that it explains itself, and a second acts on it. */
  private officePanel(frame: Area, office: Office): Panel {
    const { business, chooser } = this;
    const { lines, first } = this.contents(frame.width, chooser.index, frame.height - 2);
    const click = (_: number, line: number): string | undefined => {
      const row = line - first;
      if (row === chooser.index) return "enter";
      return void (business[row] && chooser.select(row));
    };
    return {
      ...frame,
      title: office.title,
      border: "accent",
      lines,
      selected: business.length > 0 ? first + chooser.index : undefined,
      click,
    };
  }

  private tabs({ left, top, height }: Area): Panel[] {
    let column = left + 1;
    return this.open.map((office) => {
      const name = office?.tab ?? "Trade";
      const isLit = office === this.current || (office !== null && office === this.newest);
      const line = `${accent(keyOf(office))} ${isLit ? bold(accent(name)) : dim(name)} `;
      const area = { left: column, top: top + height - 1, width: widthOf(line), height: 1 };
      column += area.width;
      return { ...area, lines: [line], click: () => keyOf(office) };
    });
  }
}
