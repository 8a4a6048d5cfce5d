import { minuteOf } from "../../../../engine/calendar";
import { Memo } from "../../../../engine/memo";
import { itemAt } from "../../../../engine/numbers";
import { counted, grouped } from "../../../../engine/words";
import type { Dailies } from "../../../../table/dailies";
import type { Table } from "../../../../table/table";
import type { Size } from "../../../../terminal/events";
import { rulesAction, rulesSwitch } from "../../../../ui/play/rules-switch";
import { usualWord } from "../../../../ui/play/table-page";
import { Decor, heading } from "../../../../ui/render/decor";
import {
  banner,
  centred,
  standardArea,
  topBar,
  type Panel,
  type Picture,
} from "../../../../ui/render/picture";
import { accent, bold, dim, padEnd, padStart, tint, unstyled, wrap } from "../../../../ui/render/text";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import { Chooser } from "../../../../ui/widgets/chooser";
import { savesProblemLine, type FileList } from "../../../../ui/widgets/file-list";
import type { Merchant } from "../../rules/game";
import { optionsOf } from "../../rules/rule-sets";
import { isDealt, isPractice, scenarioOf, type Setup } from "../../rules/setup";
import { UPGRADE } from "../../rules/ship";
import type { Voyage } from "../../rules/voyage";
import { outlookLines } from "./outlook";
import { PRACTICE_KEY } from "./practice-page";
import { briefing, voyagesFor, type Listed } from "./voyage-list";

const linesOf = (topics: [topic: string, text: string][]): string[] =>
  topics.map(([topic, text]) => `${bold(accent(padEnd(topic, 8)))}${text}`);

const INSTRUCTIONS = linesOf([
  ["Sail", "Click the sea to steer straight at it, or a port to be piloted in."],
  ["", "By keys: arrows or Tab move a marker, Enter sails, Space heaves to."],
  ["Trade", `In port a good's letter sells one, and its capital buys one: ${accent("p")}, ${accent("P")}.`],
  ["", `Buy what a port exports, and take it where it is wanted.`],
  [
    "",
    `${accent("u")} adds ${UPGRADE.units} units of hold for ${grouped(UPGRADE.price)}. ${accent("q")} or Space leaves.`,
  ],
  ["Beware", `${tint("bad", "Land")} wrecks you, and a ${tint("bad", "black storm cloud")} (X) sinks you.`],
  ["", "White clouds are harmless. Pirates (P) take cargo if they catch you."],
  ["Winds", "The monsoon blows from the north-east in winter and the south-west"],
  ["", "in summer. Running before it is twice as fast as beating into it."],
]);

/** Where there is a choice of voyages to make room for. The rest is taught port by port. */
const BRIEF_INSTRUCTIONS = linesOf([
  ["Sail", `Click a port or the sea, or Tab to a port and Enter. ${accent("f")} is fast time.`],
  ["Trade", `Buy what is cheap with ${accent("b")}, and sell it where it is wanted with ${accent("a")}.`],
  ["Beware", `A ${tint("bad", "black storm cloud")} (X) sinks you, and pirates (P) want your cargo.`],
  ["Winds", "North-east in winter, south-west in summer. Run before them."],
]);

const WIDTH = 76;
const UNFINISHED = "Your first try at this voyage is unfinished, and still counts.";

interface InstructionsExits {
  begin(): void;
  /** The chosen voyage, as it would begin. */
  preview(): Voyage;
  hasGhost(): boolean;
  readLedger(): void;
  practise(): void;
  continueSaved(path: string): void;
  leave(): void;
}

/** The first screen: how to play, and in deluxe which voyage. */
export class InstructionsPage implements Page {
  readonly name = "instructions";
  readonly showsProgress = true;
  readonly about = ["There is more help, on the same key, at sea and in port."];
  private readonly decor = new Decor();
  private readonly listed = new Memo<Listed[]>();

  constructor(
    private readonly table: Table<Merchant>,
    private readonly given: Setup,
    private readonly saves: FileList,
    private readonly dailies: () => Dailies,
    private readonly exits: InstructionsExits,
  ) {}

  picture(size: Size): Picture {
    const { top, height } = standardArea(size);
    const isLow = height < 24;
    const headingRow = top + (isLow ? 1 : 2);
    const bodyRow = top + (isLow ? 6 : 8);
    const prompt = accent(
      `Press ${bold("Enter")} to ${this.beginning}${this.exits.hasGhost() ? ", beside the ghost" : ""}`,
    );
    const problem = savesProblemLine(this.saves);
    return {
      decor: this.decor.get(size, [], () => ({ backdrop: [heading("MERCHANT", size, headingRow)] })),
      panels: [
        topBar(size, bold("Merchant of the Indian Ocean, 1325")),
        ...(this.hasChoice ? this.choicePanels(size, bodyRow, isLow) : this.plainPanels(size, bodyRow)),
        this.hasChoice
          ? banner(size, top + height - 2, [problem || prompt])
          : banner(size, top + height - 3, [prompt, problem]),
        rulesSwitch(size, this.rulesAction),
      ],
    };
  }

  actions(): Action[] {
    const { exits, hasChoice, table } = this;
    const [latest = ""] = this.saves.paths;
    const pick = (key: string): void => {
      const { chooser } = this;
      chooser.move(key);
      this.choose(chooser.index);
    };
    return [
      ...(hasChoice ? [{ ...this.chooser.action, label: "voyage", run: pick }] : []),
      { keys: ["enter"], label: this.beginning, run: exits.begin },
      {
        keys: ["c"],
        label: hasChoice ? "continue" : "continue the saved voyage",
        when: latest !== "",
        inFooter: !this.resumesDaily,
        run: () => exits.continueSaved(latest),
      },
      { keys: [PRACTICE_KEY], label: "practice", when: hasChoice && !table.setup.daily, run: exits.practise },
      {
        keys: ["l"],
        label: "ledger",
        help: "who exports and wants what",
        when: isDealt(table.setup),
        run: exits.readLedger,
      },
      this.rulesAction,
      wayOut(usualWord(table.setup, "exit"), exits.leave),
    ];
  }

  private get rulesAction(): Action {
    return rulesAction(this.table.setup.rules, (rules) => this.choose(0, rules));
  }

  /** Classic lists none, and so never reads the profile. */
  private get voyages(): Listed[] {
    const { setup, profile } = this.table;
    const date = setup.daily?.date;
    return this.listed.get([minuteOf(profile.clock), date], () =>
      voyagesFor(this.given, profile, this.dailies(), date),
    );
  }

  /** The chosen row follows from the table's setup, since the rows change with the date. */
  private get chooser(): Chooser {
    const { voyages } = this;
    const { scenario, daily } = this.table.setup;
    const chooser = new Chooser(() => voyages.length);
    chooser.select(
      voyages.findIndex(({ terms }) => terms.scenario === scenario && terms.daily?.date === daily?.date),
    );
    return chooser;
  }

  private get hasChoice(): boolean {
    return optionsOf(this.table.setup).hasExtras;
  }

  private get resumesDaily(): boolean {
    const { daily } = this.table.setup;
    return daily !== null && this.dailies().standingOn(daily.date) === "unfinished";
  }

  private get beginning(): string {
    return this.resumesDaily ? "continue" : "begin";
  }

  private choose(index: number, rules = this.table.setup.rules): void {
    this.table.choose({ ...itemAt(this.voyages, index).terms, rules });
  }

  private plainPanels(size: Size, top: number): Panel[] {
    const { setup } = this.table;
    const aim = `You have a ship, ${counted(setup.money ?? scenarioOf(setup).money, "dinar")} and ${counted(setup.days, "day")} to make your fortune.`;
    return [
      banner(size, top, [
        bold(aim),
        dim(isPractice(setup) ? "This is a practice game, and is not ranked." : ""),
      ]),
      { ...centred(size, WIDTH, INSTRUCTIONS.length), top: top + 2, lines: INSTRUCTIONS },
    ];
  }

  private choicePanels(size: Size, top: number, isLow: boolean): Panel[] {
    const { chooser, voyages } = this;
    const rows = voyages.map(({ title, minutes, record }, index) => {
      const row = `${padEnd(title, 19)}${dim(padStart(`${minutes} min`, 6))}   ${record}`;
      return index === chooser.index ? `▸${unstyled(row)}` : ` ${row}`;
    });
    const click = (_: number, line: number): string | undefined =>
      line === chooser.index ? "enter" : void this.choose(line);
    const below = top + rows.length + Number(!isLow);
    const adviceTop = below + (isLow ? 2 : 3);
    const area = standardArea(size);
    const advice = isDealt(this.table.setup)
      ? outlookLines(this.exits.preview(), WIDTH, area.top + area.height - 2 - adviceTop)
      : BRIEF_INSTRUCTIONS;
    return [
      { ...centred(size, WIDTH - 6, rows.length), top, lines: rows, selected: chooser.index, click },
      banner(
        size,
        below,
        wrap(this.resumesDaily ? UNFINISHED : briefing(this.table.setup, this.dailies()), WIDTH).map(bold),
      ),
      { ...centred(size, WIDTH, advice.length), top: adviceTop, lines: advice },
    ];
  }
}
