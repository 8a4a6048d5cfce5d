import { tolerate } from "../../engine/refusal";
import { plain } from "../../engine/words";
import { accent, padEnd, shown, widthOf } from "../render/text";
import { outOfFooter, type Action } from "../stage/actions";
import type { Page } from "../stage/page";
import type { Settings } from "../stage/settings";
import type { Stage } from "../stage/stage";
import { dialog } from "./dialog-panel";
import { tell } from "./questions";

export const COPY_KEY = "y";

export function copyLine(stage: Stage, line: string): void {
  stage.copy(line);
  stage.notice.show("Copied, if this terminal allows it. If not, select the line.");
}

/** Runs an action that may be refused, and then says why. */
export function orExplain<Result>(stage: Stage, title: string, action: () => Result): Result | null {
  return tolerate(action, (problem) => {
    stage.warn(problem);
    tell(stage, title, [problem]);
  });
}

export function explainIfRefused(stage: Stage, title: string, attempt: Promise<unknown>): void {
  attempt.catch((error: unknown) =>
    orExplain(stage, title, () => {
      throw error;
    }),
  );
}

/** The change holds for this run even if it cannot be stored, which the player is then told. */
/** For the settings, and for the pages that it bears on. */
export function targetAction(stage: Stage): Action {
  const { hidesTarget } = stage.settings.current;
  const label = `${hidesTarget ? "Show" : "Hide"} a puzzle's best score`;
  return outOfFooter({ keys: ["t"], label, run: () => changeSettings(stage, { hidesTarget: !hidesTarget }) });
}

export function changeSettings(stage: Stage, changes: Partial<Settings>): void {
  orExplain(stage, "Changed for now, but not kept", () => stage.settings.change(changes));
}

const TOLD_ONCE_MS = 10_000;

/** True in the first run that asks about a topic. If that cannot be noted, it is true in the next as well. */
export function isFirstTelling({ settings }: Stage, topic: string): boolean {
  const { told } = settings.current;
  if (told.includes(topic)) return false;
  tolerate(() => settings.change({ told: [...told, topic] }));
  return true;
}

/** Shows a line that needs no answer. */
export function tellOnce(stage: Stage, topic: string, line: string): void {
  if (isFirstTelling(stage, topic)) stage.notice.show(line, TOLD_ONCE_MS);
}

const WIDEST_FIELD = 68;

/** `answered` gets null if the player cancels. */
export function askForText(
  stage: Stage,
  title: string,
  maxLength: number,
  answered: (text: string | null) => void,
  initial = "",
  enterLabel = "keep",
): void {
  let characters = [...initial];
  const type = (text: string): void =>
    void (characters = [...characters, ...plain(text)].slice(0, maxLength));
  const width = Math.min(2 * maxLength + 1, WIDEST_FIELD);
  const field = (): string => {
    // Text that outgrows the field shows its end, where the typing is.
    const first = characters.findIndex(
      (_, index) => widthOf(shown(characters.slice(index).join(""))) < width,
    );
    return padEnd(`${shown(characters.slice(first).join(""))}${accent("_")}`, width);
  };
  const answer = (text: string | null): void => {
    stage.close(page);
    answered(text);
  };
  const actions = [
    { keys: ["enter"], label: enterLabel, run: () => answer(characters.join("").trim()) },
    { keys: ["esc"], label: "cancel", run: () => answer(null) },
  ];
  const page: Page = {
    ...dialog(title, () => ["", field()], actions, 1),
    typing: true,
    holdsInput: true,
    takeKey({ name, text }) {
      if (name === "backspace") characters.pop();
      else type(text);
      return false;
    },
    paste: type,
  };
  stage.push(page);
}
