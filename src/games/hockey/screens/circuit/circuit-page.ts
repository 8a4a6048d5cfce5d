import { itemAt } from "../../../../engine/numbers";
import { tolerate } from "../../../../engine/refusal";
import { capitalized } from "../../../../engine/words";
import type { Pointer, Size } from "../../../../terminal/events";
import { Decor, heading, HEADING_HEIGHT } from "../../../../ui/render/decor";
import { banner, centred, isRoomy, topBar, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, padEnd, starsText, tint, wrap } from "../../../../ui/render/text";
import { outOfFooter, wayOut, type Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import { Chooser } from "../../../../ui/widgets/chooser";
import { PROGRESS } from "../../progress/chapter";
import { ALL_STARS, openRivals, STAR_MARGINS, starsAgainst, starsIn } from "../../progress/circuit";
import { recordAgainst, type Records } from "../../progress/records";
import { lastSetup } from "../../progress/remember";
import { winText } from "../../progress/report";
import { standingOf } from "../../rules/game";
import { setupAgainst } from "../../rules/rivals";
import { asRival, RIVALS, type BySide, type Rival } from "../../rules/setup";
import type { HostContext, HostControls } from "../seat-context";
import { howToPlay } from "../setup/advice";
import { card, spoken, tableText, titleOf } from "./cards";
import { CHARACTERS } from "./characters";

/** Each has to be read, and the screen must not wait. */
const LATEST_SAVES = 8;

interface LeftMatch {
  rival: Rival;
  path: string;
  goals: BySide<number>;
}

/** Saved matches against rivals, the latest first. */
function leftMatches(host: HostControls): LeftMatch[] {
  return host
    .saves()
    .paths.slice(0, LATEST_SAVES)
    .flatMap((path) => {
      const match = tolerate(() => host.readSave(path).snapshot.state);
      const rival = match && asRival(match.setup.computer.top);
      return rival ? [{ rival, path, goals: standingOf(match).goals }] : [];
    });
}

const LIST_WIDTH = 20;
const STARS_RULE = `A win is a star, a win by ${STAR_MARGINS[1]} is two, and a win by ${STAR_MARGINS[2]} is three.`;

/** The rivals in their order, and the one who is chosen. */
export class CircuitPage implements Page {
  readonly name = "circuit";
  readonly showsProgress = true;
  private readonly decor = new Decor();
  private readonly records: Records;
  private readonly open: Rival[];
  private readonly leftMatches: LeftMatch[];
  private readonly chooser = new Chooser(() => this.open.length);

  constructor(
    private readonly context: HostContext,
    first: Rival,
  ) {
    this.records = context.table.profile.read(PROGRESS).records;
    this.open = openRivals(this.records);
    this.leftMatches = context.host ? leftMatches(context.host) : [];
    this.chooser.select(RIVALS.indexOf(first));
  }

  picture(size: Size): Picture {
    const { rival, records } = this;
    const roomy = isRoomy(size);
    const headingRows = size.rows >= 24 ? HEADING_HEIGHT + (roomy ? 3 : 1) : 0;
    const cardHeight = roomy ? 16 : RIVALS.length + 2;
    const area = centred(size, roomy ? 112 : 74, headingRows + cardHeight + 4);
    const top = area.top + headingRows;
    const beside = {
      left: area.left + LIST_WIDTH + 2,
      top: top + Number(!roomy),
      width: area.width - LIST_WIDTH - 2,
    };
    const { figure, panel } = card(
      { ...beside, height: cardHeight - Number(!roomy) },
      rival,
      "calm",
      this.introduction,
    );
    const rows = RIVALS.map((each, index) =>
      this.open.includes(each)
        ? `${index + 1} ${padEnd(capitalized(each), 10)}${starsText(starsAgainst(records, each))}`
        : tint("faint", `${index + 1} ?`),
    );
    const list = {
      left: area.left,
      top: top + (roomy ? 3 : 0),
      width: LIST_WIDTH,
      height: RIVALS.length + 2,
    };
    const notes = [...this.tip, dim(STARS_RULE)];
    return {
      decor: this.decor.get(size, [rival], () => ({
        backdrop: headingRows > 0 ? [heading("CIRCUIT", size, area.top)] : [],
        figures: [figure],
      })),
      panels: [
        topBar(size, `${bold("The circuit")} · ${starsIn(records)} of ${ALL_STARS} stars`),
        this.chooser.panel(list, "Rivals", rows, () => undefined),
        panel,
        banner(size, top + cardHeight + 1, notes),
      ],
    };
  }

  get about(): string[] {
    return [
      "Beat each rival to meet the next. Every one has a habit: find it.",
      ...howToPlay(this.context).slice(0, 1),
    ];
  }

  actions(): Action[] {
    const { table, host, leave } = this.context;
    const { chooser, open, rival } = this;
    const left = this.leftMatches.find((match) => match.rival === rival);
    const numbers = open.map((_, index) => String(index + 1));
    const choose = (key: string): void => chooser.select(numbers.indexOf(key));
    return [
      { keys: ["enter", "space", "t"], label: "play", run: () => table.start(setupAgainst(rival)) },
      ...(left
        ? [
            {
              keys: ["c"],
              label: `continue at ${left.goals.bottom}-${left.goals.top}`,
              run: () => host?.continueSaved(left.path),
            },
          ]
        : []),
      chooser.action,
      outOfFooter({
        keys: numbers,
        shownAs: `1-${open.length}`,
        label: "choose",
        when: open.length > 1,
        run: choose,
      }),
      {
        keys: ["esc"],
        label: "free play",
        run: () => table.choose(lastSetup(table.profile, table.setup.rules)),
      },
      wayOut("leave", leave, ["q"]),
    ];
  }

  pointer(pointer: Pointer): void {
    this.chooser.wheel(pointer);
  }

  private get rival(): Rival {
    return itemAt(this.open, this.chooser.index);
  }

  private get introduction(): string[] {
    const { rival } = this;
    const { best, won, played } = recordAgainst(this.records, rival);
    const record = played > 0 ? `Won ${won} of ${played}${best[0] ? `, best ${winText(best[0])}` : ""}` : "";
    return [
      titleOf(rival),
      "",
      spoken(CHARACTERS[rival].greeting),
      "",
      dim(tableText(rival, this.context.table.setup.rules)),
      dim(record),
    ];
  }

  /** Finding the habit is the game, so it is told only to someone who has played them. */
  private get tip(): string[] {
    const { rival } = this;
    return recordAgainst(this.records, rival).played > 0 ? wrap(CHARACTERS[rival].tip, 74).map(accent) : [""];
  }
}
