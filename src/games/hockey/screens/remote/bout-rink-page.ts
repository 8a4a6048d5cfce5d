import type { BoutActions } from "../../../../ui/bouts/bout-context";
import { type Action, applies } from "../../../../ui/stage/actions";
import { steeringOf } from "../bindings";
import { requestActions } from "../match/requests";
import { RinkPage } from "../match/rink-page";
import type { RinkContext } from "../seat-context";
import { howToPlay } from "../setup/advice";

/** The rink in a bout, where the referee alone stops the clock. */
export class BoutRinkPage extends RinkPage {
  readonly about = howToPlay(this.context);

  constructor(
    context: RinkContext,
    private readonly boutActions: BoutActions,
  ) {
    super(context);
  }

  actions(): Action[] {
    const { context, bindings } = this;
    const isSteering = ({ keys }: Action): boolean => keys.some((key) => steeringOf(bindings, key));
    return [
      ...this.steeringActions,
      ...requestActions(context, bindings),
      // Someone who steers with digits would talk at every move.
      ...this.boutActions(bindings).filter((action) => !isSteering(action)),
    ];
  }

  /** A release would not be heard. */
  interrupt(): void {
    this.letGo();
  }

  protected override get changingLabels(): string {
    return this.boutActions(this.bindings)
      .filter(applies)
      .map(({ label }) => label)
      .join();
  }
}
