import type { SavedGame } from "../../../storage/saves/saves";
import type { Size } from "../../../terminal/events";
import { partingLines } from "../../../ui/play/parting";
import { otherRules, RULES_HELP, RULES_KEY, rulesHint } from "../../../ui/play/rules-switch";
import type { Hint, Picture } from "../../../ui/render/picture";
import type { Context } from "../../../ui/stage/game-module";
import type { Help, Page } from "../../../ui/stage/page";
import { ask } from "../../../ui/widgets/dialogs";
import { resultLine } from "../results";
import type { Darts } from "../rules/game";
import { RULES } from "../rules/rule-sets";
import type { Scene } from "../rules/scene";
import type { Board, Terms } from "../rules/setup";
import { storedDarts } from "../stored";
import { ResultPage } from "./result/result-page";
import { GRAYING, HOP_HELP, ThrowingPage } from "./throwing-page";

const SWAYING =
  "Your hand sways round the point that you aim at: throw when the sight is on the circle that you want. " +
  "A held breath steadies it for a second, and then it shakes.";

/** A free game in the booth. `nextBoard` gives the board for each new game. */
export class BoothPage extends ThrowingPage {
  /** Kept so that a change of rules can be changed back. */
  private boardSeed: number;

  constructor(
    context: Context,
    terms: Terms,
    private readonly nextBoard: (seed: number, terms: Terms) => Board,
    saved?: SavedGame<Darts>,
  ) {
    const boardSeed = saved ? saved.snapshot.record.seed : context.nextSeed();
    const setup = saved?.snapshot.record.setup ?? { ...terms, board: nextBoard(boardSeed, terms) };
    super(context, setup);
    this.boardSeed = boardSeed;
    if (saved) this.table.load(saved);
    else this.begin(setup);
  }

  help(): Help {
    const hop = this.hops ? [HOP_HELP] : [];
    return {
      about: [SWAYING, GRAYING],
      keys: [
        ["mouse", "aim, click to throw, wheel to zoom"],
        ...hop,
        ["p", "pause"],
        RULES_HELP,
        ...this.hints.filter(([key]) => key !== "tab"),
      ],
    };
  }

  protected get hints(): Hint[] {
    const breath: Hint[] = this.table.setup.hand === "swaying" ? [["b", "hold breath"]] : [];
    return [
      ["↑↓←→", "aim"],
      ...(this.hops ? [["tab", "hop"] as Hint] : []),
      ["space", "throw"],
      ...breath,
      ["+", "zoom"],
      ["-", "out"],
      ["?", "help"],
      ["q", "leave"],
    ];
  }

  protected draw(scene: Scene, size: Size, calm: boolean): Picture {
    const picture = this.view.picture(scene, size, calm);
    if (this.mayChangeRules) picture.panels.push(this.view.footnote(size, rulesHint(this.table.setup.rules)));
    return picture;
  }

  protected otherKey(name: string): void {
    const { setup, seed } = this.table;
    if (name === "b" && setup.hand === "swaying") this.send({ type: "breathe" });
    if (name === RULES_KEY && this.mayChangeRules)
      this.beginOn({ ...setup, first: 1, rules: otherRules(setup.rules) }, seed);
  }

  protected askToLeave(): void {
    const { stage } = this.context;
    const { state } = this.table;
    if (state.throws.length === 0) return stage.close(this);
    const fate = storedDarts.isKept?.(state)
      ? "You can continue it later."
      : "Under classic rules an unfinished game is not kept.";
    ask(
      stage,
      "Leave the booth?",
      [fate],
      [
        { keys: ["y", "q"], meaning: "leave", choose: () => stage.close(this) },
        { keys: ["n"], meaning: "play on" },
      ],
    );
  }

  protected resultPage(): Page {
    const { stage } = this.context;
    return new ResultPage(stage, this.table, this.seat, {
      again: () => this.playAgain(),
      leave: () => stage.close(this),
    });
  }

  protected partingLines(): string[] {
    const { table } = this;
    return partingLines(resultLine(table.state), table);
  }

  private beginOn(chosen: Terms, seed?: number): void {
    const terms = this.table.withCurrentRules(chosen);
    this.begin({ ...terms, board: this.nextBoard(this.boardSeed, terms) }, seed);
  }

  private playAgain(): void {
    const { setup } = this.table;
    this.boardSeed = this.context.nextSeed();
    this.beginOn({ ...setup, first: RULES[setup.rules].setsTraps ? (setup.first % setup.players) + 1 : 1 });
  }

  private get hops(): boolean {
    return !RULES[this.table.setup.rules].snapsToBlocks;
  }

  /** The booth has no screen before it, so the rules can be changed until the first dart. */
  private get mayChangeRules(): boolean {
    return this.table.state.throws.length === 0 && !this.table.setup.computer;
  }
}
