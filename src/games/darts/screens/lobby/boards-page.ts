import { counted } from "../../../../engine/words";
import type { Context } from "../../../../ui/game-module";
import { dim, padEnd } from "../../../../ui/text";
import { dailyBoard, listBoards, shippedBoard } from "../../boards";
import type { Board, Terms } from "../../rules/setup";
import { BoothPage } from "../booth-page";
import { PickerPage, type Item } from "./picker-page";

/** The boards that come with the game, and the one of the day. */
export class BoardsPage extends PickerPage {
  private readonly boards: { board: Board; about: string }[] = [
    ...listBoards().map(({ name, about }) => ({ board: shippedBoard(name), about })),
    { board: dailyBoard(new Date()), about: "A new one each day, with a top ten of its own" },
  ];

  constructor(
    context: Context,
    private readonly terms: Terms,
  ) {
    super(context, "Boards");
  }

  protected get items(): Item[] {
    return this.boards.map(({ board, about }) => ({
      row: `${padEnd(board.name, 19)}${dim(counted(board.circles.length, "circle"))}`,
      about: [`${about}.`],
      circles: () => board.circles,
      open: () => new BoothPage(this.context, this.terms, () => board),
    }));
  }
}
