import type { Point } from "../../../../engine/numbers";
import { streakOf } from "../../../../table/dailies";
import type { Key, Pointer } from "../../../../terminal/events";
import { applies, described, wayOut, withUsualActions, type Action } from "../../../../ui/stage/actions";
import { DAILY } from "../../progress/daily";
import { RINK } from "../../rules/physics/rink";
import type { Direction } from "../../rules/physics/slider";
import type { Side } from "../../rules/setup";
import { keyLabels } from "../bindings";
import { MatchPage } from "../match/match-page";
import type { HostContext } from "../seat-context";
import { HOW_TRICKS_WORK } from "./words";

/** The daily's trick shots in play. They are steered as a match is. */
export class ShootingPage extends MatchPage {
  private stakes: string;

  constructor(private readonly host: HostContext) {
    super(host);
    this.stakes = this.currentStakes();
  }

  override get about(): string[] {
    return HOW_TRICKS_WORK;
  }

  override actions(): Action[] {
    const { table, leave } = this.host;
    const isKept = table.setup.daily?.isFirstTry ?? false;
    const { left, right, up } = keyLabels(this.bindings, "bottom");
    const commands = super.actions().filter(({ run, isWayOut }) => run && !isWayOut);
    return [
      described(`${left} ${right}`, "aim"),
      described(up, "strike"),
      described("mouse", "aim, and click to strike"),
      ...commands.filter(applies),
      wayOut(isKept ? "leave, saved" : "leave", leave, [this.bindings.quit]),
    ];
  }

  override pointer(pointer: Pointer): void {
    const { table, seat } = this.host;
    super.pointer(pointer);
    if (pointer.action === "click" && !table.paused)
      table.send(seat, { type: "tap", side: "bottom", direction: "up" });
  }

  override ticked(): void {
    super.ticked();
    if (this.host.table.state.age === 0) this.stakes = this.currentStakes();
  }

  /** A first try saves itself, and practice is not kept. */
  protected override get offersSaving(): boolean {
    return false;
  }

  /** That is nearly all the time, so the way out cannot wait. */
  protected override get shownWhileAiming(): Action[] {
    return withUsualActions(this.actions().filter(({ isWayOut }) => isWayOut));
  }

  protected override get lesson(): string {
    return this.stakes;
  }

  /** Each press is one step in every terminal, and a key that is still held does not spend the next try. */
  protected override push({ action, seemsHeld }: Key, side: Side, direction: Direction): void {
    const isFresh = action === "press" || (action === "tap" && !(seemsHeld && direction === "up"));
    if (isFresh) this.host.table.send(this.host.seat, { type: "tap", side, direction });
  }

  /** A mouse that strays must not spend a try, so it only aims. */
  protected override targetFor({ x }: Point): Point {
    return { x, y: RINK.height };
  }

  /** It reads the profile, so it is asked once a try. */
  private currentStakes(): string {
    const { table } = this.host;
    const streak = streakOf(DAILY, table.profile, table.setup.rules);
    if (!table.setup.daily?.isFirstTry) return "This is practice.";
    return table.lapse ?? `This run is the one that counts.${streak > 0 ? ` Streak: ${streak}.` : ""}`;
  }
}
