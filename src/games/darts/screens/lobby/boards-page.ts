import { Memo } from "../../../../engine/memo";
import { counted } from "../../../../engine/words";
import type { Disk } from "../../../../storage/disk/disk";
import { dim, fit, shown } from "../../../../ui/render/text";
import type { Action } from "../../../../ui/stage/actions";
import type { Context } from "../../../../ui/stage/game-module";
import { askForText, orExplain } from "../../../../ui/widgets/dialogs";
import { dailyBoard, listBoards, loadBoard, shippedBoard } from "../../boards";
import type { Board, Terms } from "../../rules/setup";
import { openBooth } from "../booth-page";
import { PickerPage, type Item } from "./picker-page";

const LONGEST_PATH = 200;
const SHIPPED = new Memo<{ board: Board; about: string }[]>();

/** The boards that come with the game, the one of the day, and any that the player names. */
export class BoardsPage extends PickerPage {
  readonly name = "boards";
  private readonly boards: { board: Board; about: string }[] = [
    ...SHIPPED.get([], () => listBoards().map(({ name, about }) => ({ board: shippedBoard(name), about }))),
    { board: dailyBoard(this.context.clock.date()), about: "A new one each day, with a top ten of its own" },
  ];

  constructor(
    context: Context,
    private readonly terms: Terms,
  ) {
    super(context, "Boards");
  }

  protected override moreActions(): Action[] {
    const { files } = this.context;
    return files ? [{ keys: ["f"], label: "your own file", run: () => this.askForFile(files) }] : [];
  }

  protected get items(): Item[] {
    return this.boards.map(({ board, about }) => ({
      row: `${fit(shown(board.name), 18)} ${dim(counted(board.circles.length, "circle"))}`,
      about: [`${about}.`],
      preview: () => ({ board: board }),
      open: () => openBooth(this.context, this.terms, () => board),
    }));
  }

  private askForFile(files: Disk): void {
    const { stage } = this.context;
    askForText(stage, "The name of a board file", LONGEST_PATH, (path) => {
      const board = path && orExplain(stage, "Cannot use that board", () => loadBoard(path, files));
      if (board) this.chooser.select(this.boards.push({ board, about: "Your own" }) - 1);
    });
  }
}
