import { tolerate } from "../../engine/refusal";
import { plain } from "../../engine/words";
import type { Hint } from "../render/picture";
import { accent, padEnd, shown, widthOf } from "../render/text";
import type { Page } from "../stage/page";
import type { Settings } from "../stage/settings";
import type { Stage } from "../stage/stage";
import { dialogPanel } from "./dialog-panel";

export const COPY_KEY = "y";

export function copyLine(stage: Stage, line: string): void {
  stage.copy(line);
  stage.notice.show("Copied, if this terminal allows it. If not, select the line.");
}

export interface Answer {
  /** The first is the one shown. */
  keys: readonly [string, ...string[]];
  meaning: string;
  choose?(): void;
}

/** Asks, and closes on an answer. Esc gives the last answer, which should be the one that changes nothing. */
export function ask(stage: Stage, title: string, text: readonly string[], answers: readonly Answer[]): void {
  const hints = answers.map(({ keys, meaning }): Hint => [keys[0], meaning]);
  const dialog: Page = {
    overlay: true,
    picture: (size) => ({ panels: [dialogPanel(size, title, text, hints)] }),
    help: () => ({ about: text, keys: hints }),
    key({ name }) {
      const answer = name === "esc" ? answers.at(-1) : answers.find(({ keys }) => keys.includes(name));
      if (!answer) return;
      stage.close(dialog);
      answer.choose?.();
    },
  };
  stage.push(dialog);
}

/** Shows messages, which may hold text from outside. */
export function tell(stage: Stage, title: string, messages: readonly string[]): void {
  ask(stage, title, messages.map(shown), [{ keys: ["enter", "space", "q"], meaning: "close" }]);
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
): void {
  const hints: Hint[] = [
    ["enter", "keep"],
    ["esc", "cancel"],
  ];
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
  const dialog: Page = {
    overlay: true,
    typing: true,
    holdsInput: true,
    picture: (size) => ({ panels: [{ ...dialogPanel(size, title, ["", field()], hints), focus: 1 }] }),
    help: () => ({ about: [title], keys: hints }),
    key({ name, text }) {
      if (name === "enter" || name === "esc") stage.close(dialog);
      if (name === "enter") answered(characters.join("").trim());
      else if (name === "esc") answered(null);
      else if (name === "backspace") characters.pop();
      else type(text);
    },
    paste: type,
  };
  stage.push(dialog);
}
