import { itemAt, type Point } from "../../engine/numbers";
import { Refusal } from "../../engine/refusal";
import { plain } from "../../engine/words";
import type { Table } from "../../table/table";
import { boardLine, findBoard, listBoards, loadBoard } from "./boards";
import { possibleText, winnersText } from "./results";
import { boundsOf, COLORS, POINTS, type Circle, type Color } from "./rules/board";
import { roundOf, throwerOf, type Contest } from "./rules/contest";
import { pointsOf, type Darts } from "./rules/game";
import { makeNumber } from "./rules/parsing/number-text";
import { requestIn, ThrowReader, type Answer } from "./rules/parsing/throw-reader";
import type { Board } from "./rules/setup";

/** So many bad throws in a row are a program gone wrong, and not a person. */
const MAX_BAD_THROWS = 100;

const FILE_HELP = "Give the name of a board file. list names those that come with the game, and quit leaves.";
const THROW_HELP = [
  "Give two numbers, such as 10 20. quit ends the game.",
  `${COLORS.map((color) => `${color} is ${POINTS[color]}`).join(", ")}, and a miss is 0.`,
  "The circle that you hit, and all that overlap it, turn Gray.",
];

/** The two ends of a conversation. */
interface Console {
  lines: AsyncIterator<string>;
  /** False for a pipe, whose answers have to be echoed to be seen. */
  typed: boolean;
  /** True where a person reads the screen, so that advice spoils no transcript. */
  advises: boolean;
  write(text: string): Promise<void>;
  /** Says why a throw did not count. */
  complain(message: string): Promise<void>;
  paint(color: Color, text: string): string;
}

/** The darts game as a conversation. */
export class Prompt {
  private readonly reader: ThrowReader;
  private linesRead = 0;

  constructor(private readonly console: Console) {
    this.reader = new ThrowReader(console.typed);
  }

  /** Null if the player quits. */
  async askForBoard(): Promise<Board | null> {
    for (;;) {
      const name = await this.askForName();
      // A file that really has such a name comes first.
      const word = findBoard(name) ? "" : name.toLowerCase();
      const request = requestIn(word, this.console.typed);
      if (request === "quit") return null;
      if (word === "list") await this.say(...listBoards().map(boardLine));
      else if (request === "help") await this.say(FILE_HELP);
      else return loadBoard(name);
    }
  }

  /** `picture` gives lines to print before each throw. */
  async play(table: Table<Darts>, picture?: (contest: Contest) => string[]): Promise<void> {
    const { setup } = table;
    const seat = table.sit("host", { changed: () => undefined });
    table.start();

    while (!table.outcome) {
      const { state } = table;
      const player = throwerOf(state);
      await this.say(
        ...(picture?.(state) ?? []),
        `Round: ${roundOf(state)}`,
        ...(setup.players > 1 ? [`Player: ${player}`] : []),
        `Points: ${itemAt(pointsOf(state), player - 1)}`,
      );
      const point = await this.askForThrow(state);
      if (!point) return this.say("Left unfinished.", ...pointsLines(pointsOf(state)));
      table.send(seat, { type: "throw at", ...point });
      const hit = table.state.throws.at(-1)?.hit;
      await this.say(hit ? `Hit: ${this.console.paint(hit.color, circleText(hit))}` : "Miss!");
      const isFirstMiss = !hit && state.throws.every((dart) => dart.hit);
      if (isFirstMiss && this.console.advises && !picture) await this.say(extentLine(setup.board));
    }
    const points = pointsOf(table.state);
    await this.say(
      "Out of darts!",
      ...pointsLines(points),
      ...(points.length > 1 ? [winnersText(setup, points)] : []),
    );
    const possible = possibleText(setup, Math.max(...points));
    if (possible)
      await this.say(`${possible}${points.length > 1 ? ", playing alone" : ""}. --solve shows how.`);
  }

  private say(...lines: string[]): Promise<void> {
    return this.console.write(lines.map((line) => `${line}\n`).join(""));
  }

  private async askForName(): Promise<string> {
    await this.console.write("Input file name: ");
    let line = "";
    while (line === "") line = (await this.nextLine("a file name")).trim();
    let name = line.replace(/^(["'])(.*)\1$/, "$2");
    // The throws may follow on the same line, as they could for a C++ stream.
    const [firstWord = ""] = line.split(/\s/, 1);
    if (!findBoard(name) && findBoard(firstWord)) {
      name = firstWord;
      this.reader.add(line.slice(firstWord.length));
    }
    if (!this.console.typed) await this.console.write(`${plain(name.slice(0, 300))}\n`);
    return name;
  }

  /** Null if the player quits. */
  private async askForThrow({ setup, throws }: Contest): Promise<Point | null> {
    for (let tries = 0; tries < MAX_BAD_THROWS; tries++) {
      await this.console.write("Where do you throw the dart (x y): ");
      let answer: Answer | null = this.reader.next();
      const isSeen = this.console.typed && answer === null;
      while (!answer) {
        this.reader.add(await this.nextLine(`dart ${throws.length + 1}`));
        answer = this.reader.next();
      }
      if (!isSeen) await this.console.write(`${answer.typed}\n`);
      if ("point" in answer) return answer.point;
      if ("problem" in answer)
        await this.console.complain(`${answer.problem}. Give two numbers, such as 10 20. You keep the dart.`);
      else if (answer.request === "help") await this.say(...THROW_HELP, extentLine(setup.board));
      else return null;
    }
    throw new Refusal(
      `standard input:${this.linesRead}: ${MAX_BAD_THROWS} throws in a row were not two numbers`,
    );
  }

  private async nextLine(wanted: string): Promise<string> {
    const { done, value } = await this.console.lines.next();
    this.linesRead++;
    // cmd's echo leaves its single quotes round the line.
    if (!done) return this.linesRead === 1 ? value.replace(/^\s*'([^']*)'\s*$/, "$1") : value;
    await this.console.write("\n");
    throw new Refusal(`standard input:${this.linesRead}: input ended before ${wanted}`);
  }
}

function circleText({ x, y, radius, color }: Circle): string {
  return `[${color} c=(${makeNumber(x)}, ${makeNumber(y)}) r=${makeNumber(radius)}]`;
}

function extentLine({ circles }: Board): string {
  const { left, right, bottom, top } = boundsOf(circles);
  const span = (from: number, to: number): string => `${makeNumber(from)} to ${makeNumber(to)}`;
  return `The board spans x ${span(left, right)} and y ${span(bottom, top)}. --show draws it.`;
}

function pointsLines(points: number[]): string[] {
  if (points.length === 1) return [`Points: ${points[0]}`];
  return points.map((total, index) => `Player ${index + 1} points: ${total}`);
}
