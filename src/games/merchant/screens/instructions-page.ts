import { counted, grouped } from "../../../engine/words";
import type { Table } from "../../../table/table";
import type { Key, Size } from "../../../terminal/events";
import { Decor, heading } from "../../../ui/decor";
import { savesProblemLine, type FileList } from "../../../ui/file-list";
import type { Help, Page } from "../../../ui/page";
import { banner, centred, hintBar, standardArea, topBar, type Hint, type Picture } from "../../../ui/picture";
import { otherRules, RULES_HELP, RULES_KEY, rulesSwitch } from "../../../ui/rules-switch";
import { accent, bold, dim, padEnd, tint } from "../../../ui/text";
import type { Merchant } from "../rules/game";
import { isPractice, STARTING_MONEY } from "../rules/setup";
import { UPGRADE } from "../rules/trade";

const INSTRUCTIONS: Hint[] = [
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
];

export interface InstructionsExits {
  begin(): void;
  continueSaved(path: string): void;
  leave(): void;
}

export class InstructionsPage implements Page {
  private readonly decor = new Decor();

  constructor(
    private readonly table: Table<Merchant>,
    private readonly saves: FileList,
    private readonly exits: InstructionsExits,
  ) {}

  picture(size: Size): Picture {
    const { top, height } = standardArea(size);
    const isLow = height < 24;
    const { setup } = this.table;
    const aim = `You have a ship, ${counted(setup.money ?? STARTING_MONEY, "dinar")} and ${counted(setup.days, "day")} to make your fortune.`;
    const lines = INSTRUCTIONS.map(([topic, text]) => `${bold(accent(padEnd(topic, 8)))}${text}`);
    return {
      decor: this.decor.get(size, [], () => ({
        backdrop: [heading("MERCHANT", size, top + (isLow ? 1 : 2))],
      })),
      panels: [
        topBar(size, bold("Merchant of the Indian Ocean, 1325")),
        banner(size, top + (isLow ? 6 : 8), [
          bold(aim),
          dim(isPractice(setup) ? "This is a practice game, and is not ranked." : ""),
        ]),
        { ...centred(size, 76, lines.length), top: top + (isLow ? 8 : 10), lines },
        banner(size, top + height - 3, [
          accent(`Press ${bold("Enter")} to begin`),
          savesProblemLine(this.saves),
        ]),
        rulesSwitch(size, setup.rules),
        hintBar(size, this.hints),
      ],
    };
  }

  help(): Help {
    return {
      about: ["There is more help, on the same key, at sea and in port."],
      keys: [RULES_HELP, ...this.hints],
    };
  }

  key({ name }: Key): void {
    const [latest] = this.saves.paths;
    if (name === "enter") this.exits.begin();
    else if (name === "c" && latest) this.exits.continueSaved(latest);
    else if (name === RULES_KEY) this.table.choose({ rules: otherRules(this.table.setup.rules) });
    else if (name === "q" || name === "esc") this.exits.leave();
  }

  private get hints(): Hint[] {
    const carryOn: Hint[] = this.saves.paths.length > 0 ? [["c", "continue the saved voyage"]] : [];
    return [["enter", "begin"], ...carryOn, ["?", "help"], ["q", "exit"]];
  }
}
