// Dialogs that are answered with one key. They need only a stack of pages, so the stage can open them too.
import { shown } from "../render/text";
import type { Action } from "../stage/actions";
import type { Page } from "../stage/page";
import { dialog } from "./dialog-panel";

interface PageStack {
  push(page: Page): void;
  close(page: Page): void;
}

export const CANCEL: Action = { keys: ["esc", "q"], label: "cancel" };

export function ask(stage: PageStack, title: string, text: string | string[], answers: Action[]): void {
  stage.push(question(stage, title, text, answers));
}

/** It closes on an answer. Esc gives the last answer, which should be the one that changes nothing. */
export function question(stage: PageStack, title: string, text: string | string[], answers: Action[]): Page {
  const actions = answers.map((answer): Action => ({
    ...answer,
    keys: answer === answers.at(-1) ? [...new Set([...answer.keys, "esc"])] : answer.keys,
    run(key, event) {
      stage.close(page);
      answer.run?.(key, event);
    },
  }));
  const page = dialog(title, () => [text].flat(), actions);
  return page;
}

/** Shows messages, which may hold text from outside. */
export function tell(stage: PageStack, title: string, messages: readonly string[]): void {
  ask(stage, title, messages.map(shown), [{ keys: ["enter", "space", "q"], label: "close" }]);
}

export function problemsAction(stage: PageStack, problems: readonly string[]): Action {
  return {
    keys: ["!"],
    label: "details",
    when: problems.length > 0,
    run: () => tell(stage, "Problems", problems),
  };
}
