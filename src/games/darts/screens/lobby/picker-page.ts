import { utcToday } from "../../../../engine/calendar";
import { Memo } from "../../../../engine/memo";
import { itemAt } from "../../../../engine/numbers";
import { rulesFields } from "../../../../engine/rule-sets";
import type { Area, Placed } from "../../../../graphics/viewport";
import type { Pointer, Size } from "../../../../terminal/events";
import { Decor, heading, HEADING_HEIGHT } from "../../../../ui/render/decor";
import { pageArea, topBar, type Picture } from "../../../../ui/render/picture";
import { bold, wrap } from "../../../../ui/render/text";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Context } from "../../../../ui/stage/game-module";
import type { Page, Report } from "../../../../ui/stage/page";
import { Chooser } from "../../../../ui/widgets/chooser";
import { boundsOf } from "../../rules/board";
import { contestAfter, darts } from "../../rules/game";
import { sceneOf } from "../../rules/scene";
import { SOLO, type Setup } from "../../rules/setup";
import { BoardViewport } from "../board/board-viewport";
import { BoardDrawing } from "../board/draw";

const LIST_WIDTH = 38;
const ABOUT_ROWS = 5;

export interface Item {
  row: string;
  about: readonly string[];
  /** For the picture. It is asked for only when the item is chosen, since some take a moment to make. */
  preview(): Pick<Setup, "board"> & Partial<Setup>;
  open(): Page;
}

/** A list of things to play, beside a picture of the chosen one's board. */
export abstract class PickerPage implements Page {
  abstract readonly name: string;
  readonly showsProgress = true;
  protected readonly chooser = new Chooser(() => this.items.length);
  private readonly decor = new Decor();
  private readonly preview = new Memo<Placed>();

  constructor(
    protected readonly context: Context,
    private readonly title: string,
    /** In big letters, above a list that is short enough. */
    private readonly sign?: string,
  ) {}

  protected abstract get items(): Item[];
  protected moreActions?(): Action[];

  picture(size: Size): Picture {
    const { items, sign } = this;
    const page = pageArea(size);
    const [left, bottom] = [page.left + 1, page.top + page.height - 1];
    const signRow = page.top + (size.rows >= 24 ? 2 : 1);
    const top = sign ? signRow + HEADING_HEIGHT + 1 : signRow;
    const list = {
      left,
      top,
      width: LIST_WIDTH,
      height: Math.min(items.length + 2, bottom - top - ABOUT_ROWS),
    };
    const item = itemAt(items, this.chooser.index);
    const about = item.about.flatMap((line) => wrap(line, LIST_WIDTH - 1));
    const beside = left + LIST_WIDTH + 2;
    const room = {
      left: beside,
      top: 2 * signRow,
      width: page.left + page.width - 1 - beside,
      height: 2 * (bottom - signRow - 1),
    };
    return {
      decor: this.decor.get(size, [], () => ({
        backdrop: sign ? [heading(sign, { ...size, columns: 2 * left + LIST_WIDTH }, signRow)] : [],
      })),
      playfield: this.preview.get([size, this.chooser.index, item.row, utcToday(this.context.clock)], () =>
        previewOf({ ...SOLO, rules: "deluxe", ...item.preview() }, room, size),
      ),
      panels: [
        topBar(size, bold("Carnival · Darts")),
        this.chooser.panel(
          list,
          this.title,
          items.map(({ row }) => row),
          () => "enter",
        ),
        { left: left + 1, top: top + list.height, width: LIST_WIDTH - 1, height: about.length, lines: about },
      ],
    };
  }

  get about(): readonly string[] {
    return itemAt(this.items, this.chooser.index).about;
  }

  actions(): Action[] {
    return [
      this.chooser.action,
      { keys: ["enter", "space"], label: "play", run: () => this.open() },
      ...(this.moreActions?.() ?? []),
      wayOut(this.sign ? "leave" : "back", () => this.context.stage.close(this)),
    ];
  }

  pointer(pointer: Pointer): void {
    this.chooser.wheel(pointer);
  }

  report(): Report {
    return { game: darts.name, over: false, ...rulesFields(this.context, darts) };
  }

  protected open(): void {
    this.context.stage.push(itemAt(this.items, this.chooser.index).open());
  }
}

function previewOf(setup: Setup, room: Area, { stretch }: Size): Placed {
  const { circles } = setup.board;
  const viewport = new BoardViewport(boundsOf(circles), room, stretch);
  const contest = contestAfter(circles, []);
  return {
    viewport,
    ...new BoardDrawing(setup, viewport).draw(sceneOf(contest), true),
  };
}
