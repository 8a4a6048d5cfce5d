import { counted, grouped } from "../../../engine/words";
import type { Key, Size } from "../../../terminal/events";
import { Easel, solidInk } from "../../../ui/canvas";
import { paintBigText } from "../../../ui/font";
import type { Help, Page } from "../../../ui/page";
import { banner, hintBar, standardArea, topBar, type Hint, type Picture } from "../../../ui/picture";
import { accent, bold, dim, padEnd, tint } from "../../../ui/text";
import { UPGRADE } from "../rules/trade";
import { isPractice, STARTING_MONEY, type Setup } from "../rules/setup";

const GOLD = [solidInk("accent", 1, "#"), solidInk("accentShade", 1, "#")] as const;

const INSTRUCTIONS: Hint[] = [
  ["Sail", "Click the sea to steer straight at it, or a port to be piloted there."],
  ["", "By keys: arrows or Tab move a marker, Enter sails, Space heaves to."],
  ["Trade", `In port a good's letter sells one, and its capital buys one: ${accent("p")}, ${accent("P")}.`],
  ["", `Buy what a port exports, and take it where it is wanted.`],
  [
    "",
    `${accent("u")} adds ${UPGRADE.units} units of hold for ${grouped(UPGRADE.price)}. ${accent("q")} or Space leaves.`,
  ],
  ["Beware", `${tint("bad", "Land")} wrecks you, and a ${tint("bad", "black storm cloud")} (X) sinks you.`],
  ["", "White clouds are harmless. Pirates (P) take cargo, if they catch you."],
  ["Winds", "The monsoon blows from the north-east in winter and the south-west"],
  ["", "in summer. Running before it is twice as fast as beating against it."],
];

export interface InstructionsExits {
  begin(): void;
  /** Null if there is no saved voyage. */
  continueSaved: (() => void) | null;
  leave(): void;
}

export class InstructionsPage implements Page {
  private readonly easel = new Easel();

  constructor(
    private readonly setup: Setup,
    private readonly exits: InstructionsExits,
  ) {}

  picture(size: Size): Picture {
    const { left, top } = standardArea(size);
    const { setup } = this;
    const canvas = this.easel.canvas(size, [], (backdrop) =>
      paintBigText(backdrop, "MERCHANT", {
        centre: size.columns / 2,
        top: 2 * (top + 2),
        scale: 2,
        ink: (_, row) => GOLD[row < 3 ? 0 : 1],
      }),
    );
    const aim = `You have a ship, ${counted(setup.money ?? STARTING_MONEY, "dinar")} and ${counted(setup.days, "day")} to make your fortune.`;
    const lines = INSTRUCTIONS.map(([topic, text]) => `${bold(accent(padEnd(topic, 8)))}${text}`);
    return {
      canvas,
      panels: [
        topBar(size, bold("Carnival · Merchant of the Indian Ocean, 1325")),
        banner(size, top + 8, [
          bold(aim),
          dim(isPractice(setup) ? "This is a practice game, and is not ranked." : ""),
        ]),
        { left: left + 1, top: top + 10, width: 78, height: lines.length, lines },
        banner(size, top + 21, [accent(`Press ${bold("Enter")} to begin`)]),
        hintBar(size, this.hints),
      ],
    };
  }

  help(): Help {
    return { about: ["There is more help, on the same key, at sea and in port."], keys: this.hints };
  }

  key({ name }: Key): void {
    if (name === "enter") this.exits.begin();
    else if (name === "c") this.exits.continueSaved?.();
    else if (name === "q" || name === "esc") this.exits.leave();
  }

  private get hints(): Hint[] {
    const carryOn: Hint[] = this.exits.continueSaved ? [["c", "continue the saved voyage"]] : [];
    return [["enter", "begin"], ...carryOn, ["?", "help"], ["q", "exit"]];
  }
}
