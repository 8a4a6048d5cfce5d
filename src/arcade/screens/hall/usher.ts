import { FAIR_VOICES } from "../../../sound/fair-voices";
import { otherEnd } from "../../../table/bouts/versus";
import { shown } from "../../../ui/render/text";
import type { Call } from "../../../ui/stage/stage";
import { ask } from "../../../ui/widgets/questions";
import type { Challenge } from "../../hall/challenges";
import { HallTable } from "../../hall/hall-table";
import { VISITORS } from "../../hall/member";
import { ratingText } from "../../ratings";
import { orNotice, type HallContext } from "./hall-context";
import { SharedTablePage } from "./shared-table-page";

const CALL_KEY = "ctrl+g";

/** Brings one visit to its table. In the middle of another game it only calls, and the player chooses when to come. */
export class Usher {
  private page: SharedTablePage | null = null;
  private caller: object | null = null;

  constructor(private readonly context: HallContext) {
    context.stage.call = () => this.call();
  }

  /** Something has changed in the hall. */
  follow(): void {
    const { stage, hall, member } = this.context;
    const table = hall.tableOf(member);
    if (this.page && (this.page.table !== table || !stage.has(this.page))) {
      const { page } = this;
      this.page = null;
      stage.remove(page);
    }
    this.ringFor(table);
    if (this.page) this.page.follow();
    else if (table && (table.bout || !(stage.isInPlay || stage.top.typing))) this.goTo(table);
    stage.redraw();
  }

  /** Once for each opponent who is found, and for each challenge. */
  private ringFor(table: HallTable | undefined): void {
    const { stage, hall, member } = this.context;
    const [end, challenge] = [table?.endOf(member), hall.challenges.of(member)];
    const caller = (end && table?.pair?.[otherEnd(end)]) || (challenge?.to === member ? challenge : null);
    if (caller && caller !== this.caller) stage.sound.play({ voice: FAIR_VOICES.called });
    this.caller = caller;
  }

  private goTo(table: HallTable): void {
    const { stage } = this.context;
    if (this.page) return stage.reveal(this.page);
    this.page = new SharedTablePage(this.context, table);
    stage.push(this.page);
    this.page.follow();
  }

  private call(): Call | null {
    const { stage, hall, member } = this.context;
    const table = hall.tableOf(member);
    const end = table?.endOf(member);
    const challenge = hall.challenges.of(member);
    // A dialog is soon closed, and may be the answer itself.
    if (stage.top.overlay) return null;
    if (table?.pair && end && stage.top !== this.page) {
      const seconds = table.secondsLeft === null ? "" : ` (${table.secondsLeft} s)`;
      const line = `${shown(table.pair[otherEnd(end)].name)} is here to play ${table.settings.game.versus.noun}${seconds}`;
      return { line, action: { keys: [CALL_KEY], label: "go to the table", run: () => this.goTo(table) } };
    }
    if (challenge?.to !== member) return null;
    const line = `${shown(challenge.from.name)} challenges you to ${challenge.game.versus.noun}`;
    return { line, action: { keys: [CALL_KEY], label: "answer", run: () => this.answer(challenge) } };
  }

  private answer(challenge: Challenge): void {
    const { context } = this;
    const { stage, hall, member } = context;
    const { from, game } = challenge;
    const accept = (): void => {
      orNotice(context, () => hall.accept(challenge));
      const table = hall.tableOf(member);
      if (table && hall.isBusy(member)) this.goTo(table);
    };
    const decline = (): void =>
      void (hall.challenges.of(member) === challenge && hall.challenges.drop(member));
    const refuse = (): void => {
      orNotice(context, () => hall.setRefusal(member, from.account ?? VISITORS, true));
      decline();
    };
    const rating = from.account === null ? "" : `, rated ${ratingText(from.ratingIn(game))},`;
    ask(stage, "A challenge", `${shown(from.name)}${rating} would like to play ${game.versus.noun}.`, [
      { keys: ["y", "enter"], label: "play", run: accept },
      {
        keys: ["x"],
        label: from.account === null ? "refuse all visitors" : "refuse them always",
        run: refuse,
      },
      { keys: ["n"], label: "not now", run: decline },
    ]);
  }
}
