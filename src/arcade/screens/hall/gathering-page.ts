import { cycle, itemAt } from "../../../engine/numbers";
import { capitalized } from "../../../engine/words";
import type { Area } from "../../../graphics/viewport";
import { MAX_NAME_LENGTH } from "../../../storage/scores/leaderboard";
import { ENDS } from "../../../table/bouts/versus";
import type { Size } from "../../../terminal/events";
import { banner, centred, topBar, type Panel, type Picture } from "../../../ui/render/picture";
import {
  accent,
  bold,
  dim,
  fit,
  padEnd,
  padStart,
  shortened,
  shown,
  tint,
  wrap,
} from "../../../ui/render/text";
import { outOfFooter, type Action } from "../../../ui/stage/actions";
import { hintText } from "../../../ui/stage/hints";
import type { Page } from "../../../ui/stage/page";
import { Chooser } from "../../../ui/widgets/chooser";
import { COPY_KEY, copyLine } from "../../../ui/widgets/dialogs";
import { Cup, CUP_ENTRANTS } from "../../hall/cup";
import { HallTable } from "../../hall/hall-table";
import type { Place } from "../../hall/member";
import { ratingText } from "../../ratings";
import { nextMatchLines, tableActions, talkLine, titleOf } from "./at-table";
import { bracketLines } from "./bracket";
import { ownSettings, pastimes, type HallContext } from "./hall-context";

const WIDTH = 76;
const BOX_HEIGHT = CUP_ENTRANTS.max + 2;
const LINES = 7;
const SETTINGS_WIDTH = 34;
const GAME = "Game";

/** A table between its bouts: who is there, the settings or the cup, and what is waited for. */
export class GatheringPage implements Page {
  readonly name = "table";
  readonly about = [
    "A match begins once both players are ready. At a private table the winner stays on, and whoever has been there longest chooses the game.",
    `With ${CUP_ENTRANTS.min} to ${CUP_ENTRANTS.max} at a private table, they can begin a cup. A drawn match in it is played again.`,
  ];
  private readonly chooser = new Chooser(() => this.labels.length);
  private readonly pastimes: Action[];

  constructor(
    private readonly context: HallContext,
    private readonly table: HallTable,
  ) {
    this.pastimes = pastimes(context);
  }

  picture(size: Size): Picture {
    const { context, table } = this;
    const { cup } = table;
    const whole = centred(size, WIDTH, BOX_HEIGHT + 1 + LINES);
    const area = { ...whole, height: BOX_HEIGHT };
    const meanwhile = this.mayPassTime
      ? `${dim("Meanwhile:")} ${hintText(this.pastimes)}`
      : talkLine(context, table);
    const lines = [...nextMatchLines(context, table), "", ...this.invitation(size), meanwhile];
    return {
      panels: [
        topBar(size, titleOf(table)),
        ...(cup ? [this.cupPanel(cup, area)] : [this.peoplePanel(area), this.settingsPanel(area)]),
        { ...banner(size, area.top + BOX_HEIGHT + 1, lines), selectable: table.word !== null && !table.pair },
      ],
    };
  }

  actions(): Action[] {
    const { context, table } = this;
    const { word } = table;
    const isKeeper = table.keeper === context.member;
    const copy = (): void => copyLine(context.stage, context.desk.lineTo(word ?? ""));
    return [
      { ...this.chooser.formAction((by) => this.step(by)), when: this.mayChoose, keepsPlace: false },
      { keys: ["u"], label: "begin a cup", when: isKeeper && table.mayBeginCup, run: () => table.beginCup() },
      {
        keys: ["s"],
        label: "settings",
        when: isKeeper && Boolean(table.cup?.champion),
        run: () => table.choose(table.settings),
      },
      outOfFooter({ keys: [COPY_KEY], label: "copy the line to send", when: word !== null, run: copy }),
      ...this.pastimes.map((action) => ({ ...action, when: this.mayPassTime })),
      ...tableActions(context, table),
    ];
  }

  private get mayChoose(): boolean {
    return this.table.keeper === this.context.member && !this.table.cup;
  }

  private get mayPassTime(): boolean {
    return !this.table.pair;
  }

  private get labels(): string[] {
    return [GAME, ...Object.keys(this.table.settings.game.versus.options)];
  }

  private invitation({ columns }: Size): string[] {
    const { word, cup, pair } = this.table;
    if (word === null || cup?.next) return [];
    const line = shown(this.context.desk.lineTo(word));
    return pair
      ? [dim(shortened(`Others can come with: ${line}`, columns)), ""]
      : [
          `Send this line to a friend${this.context.desk.isPrivate ? ", with the arcade's code in it" : ""}. ${accent(COPY_KEY)} copies it:`,
          ...wrap(line, columns).map((part) => bold(accent(part))),
          "",
        ];
  }

  private peoplePanel(area: Area): Panel {
    const { table, context } = this;
    const { present, pair, settings } = table;
    const rows = present.map((place) => {
      const isUp = ENDS.some((end) => pair?.[end] === place);
      const standing = table.ready.has(place)
        ? tint("good", "ready")
        : isUp
          ? "to play"
          : dim(place.mayPlay ? "waiting" : "watching");
      const rating =
        place.member && place.account !== null ? ratingText(place.member.ratingIn(settings.game)) : "";
      const name = fit(place.name, MAX_NAME_LENGTH + 4);
      return ` ${place.member === context.member ? bold(accent(name)) : name}${padEnd(rating, 8)}${standing}`;
    });
    const room = area.height - 2;
    const lines =
      rows.length > room ? [...rows.slice(0, room - 1), dim(` and ${rows.length - room + 1} more`)] : rows;
    return { ...area, width: WIDTH - SETTINGS_WIDTH, title: "At the table", border: "faint", lines };
  }

  private settingsPanel({ left, top, height }: Area): Panel {
    const { game, choices } = this.table.settings;
    const area = { left: left + WIDTH - SETTINGS_WIDTH, top, width: SETTINGS_WIDTH, height };
    const rows = this.labels.map((label) => {
      const value = padStart(capitalized(String(choices[label] ?? game.versus.noun)), 11);
      return `${padEnd(label, 16)}${this.mayChoose ? `◂${value} ▸` : ` ${value}`}`;
    });
    const keyAt = (column: number): string | undefined =>
      column < 16 ? undefined : column < 22 ? "left" : "right";
    return this.mayChoose
      ? this.chooser.panel(area, "Settings", rows, keyAt)
      : { ...area, title: "Settings", border: "faint", lines: rows.map((row) => ` ${row}`) };
  }

  private cupPanel(cup: Cup<Place>, area: Area): Panel {
    const lines = bracketLines(cup, this.table.placeOf(this.context.member), area.width - 4).map(
      (line) => ` ${line}`,
    );
    const title = cup.champion ? `${shown(cup.champion.name)} wins the cup` : "The cup";
    const above = Array<string>((area.height - 2 - lines.length) / 2).fill("");
    return { ...area, title, border: cup.champion ? "accent" : "faint", lines: [...above, ...lines] };
  }

  private step(by: number): void {
    const { table, context } = this;
    const { game, choices } = table.settings;
    const label = itemAt(this.labels, this.chooser.index);
    const values = game.versus.options[label];
    if (!values) return table.choose(ownSettings(context.catalog, cycle(context.hall.games, game, by)));
    table.choose({ game, choices: { ...choices, [label]: cycle(values, choices[label] ?? "", by) } });
  }
}
