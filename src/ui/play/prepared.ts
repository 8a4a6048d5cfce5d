import type { Action } from "../stage/actions";
import type { Context } from "../stage/game-module";
import type { Page } from "../stage/page";
import { Stage } from "../stage/stage";
import { orExplain } from "../widgets/dialogs";
import { CANCEL, question } from "../widgets/questions";

// Waiting for a workshop. Where there is none, nobody waits.

export const waitingDialog = (stage: Stage, answer: Action = CANCEL): Page =>
  question(stage, "One moment", "Getting it ready.", [answer]);

/** Null if the slow work in `probe` has been done. Otherwise a dialog, which closes itself and goes on when it has. */
function waitFor({ stage, workshop }: Context, probe: () => unknown, goOn: () => void): Page | null {
  const dialog = waitingDialog(stage);
  const ready = (): void => {
    const isWanted = stage.has(dialog);
    stage.close(dialog);
    if (isWanted) goOn();
  };
  return !workshop || workshop.isReady(probe, ready) ? null : dialog;
}

/** The page, or one that stands in for it until it can be opened quickly. */
export function prepared(context: Context, probe: () => unknown, open: () => Page): Page {
  const { stage } = context;
  return (
    waitFor(context, probe, () => orExplain(stage, "Cannot open it", () => stage.push(open()))) ?? open()
  );
}

export function whenPrepared(context: Context, probe: () => unknown, action: () => void): void {
  const dialog = waitFor(context, probe, action);
  if (dialog) context.stage.push(dialog);
  else action();
}
