// What a page's keys do. The dispatch, the footer, its clicks and the help all follow from one list of these.
import type { Point } from "../../engine/numbers";
import type { Key } from "../../terminal/events";

export interface Action {
  /** The first is the one shown. */
  keys: readonly string[];
  /** In place of that, for keys that go together, such as ↑↓. */
  shownAs?: string;
  label: string;
  /** The label at more length. */
  help?: string;
  /** False while it does not apply. It then does not run, and is not shown. */
  when?: boolean;
  /** Whether it is then grayed out, so that the others stay where scripts click on them. */
  keepsPlace?: boolean;
  /** False for one that only the help or the page itself shows. */
  inFooter?: boolean;
  /** Whether a held key runs it again and again. */
  repeats?: boolean;
  isWayOut?: boolean;
  /** Gets the one of `keys` that was pressed. An action without it only describes steering or typing. */
  run?(key: string, event: Key): void;
}

export const wayOut = (label: string, run: () => void, keys: readonly string[] = ["q", "esc"]): Action => ({
  keys,
  label,
  run,
  isWayOut: true,
});

const ARROW_STEPS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** `move` gets the way that the arrow points on the screen. */
export const arrows = (label: string, move: (step: Point) => void): Action => ({
  keys: Object.keys(ARROW_STEPS),
  shownAs: "↑↓←→",
  label,
  repeats: true,
  run: (key) => move(ARROW_STEPS[key as keyof typeof ARROW_STEPS]),
});

/** Tab, which gives 1, and Shift+Tab, which gives -1. */
export const tabbing = (label: string, move: (step: number) => void): Action => ({
  keys: ["tab", "shift+tab"],
  label,
  repeats: true,
  run: (key) => move(key === "tab" ? 1 : -1),
});

/** For the help, where the mouse or steering needs a line. */
export const described = (shownAs: string, label: string): Action => ({
  keys: [],
  shownAs,
  label,
  inFooter: false,
});

export const outOfFooter = (action: Action): Action => ({ ...action, inFooter: false });

export const grayedOut = (action: Action): Action => ({ ...action, when: false, keepsPlace: true });

export const applies = ({ when = true }: Action): boolean => when;

/** As the stage offers them: with the help before the way out, whose key the player may have taken from another. */
export function withUsualActions(actions: readonly Action[]): Action[] {
  const exit = actions.find(({ isWayOut }) => isWayOut);
  const others = actions
    .filter((action) => action !== exit)
    .map((action) =>
      applies(action) && exit?.keys.includes(action.keys[0] ?? "") ? grayedOut(action) : action,
    );
  return [...others, { keys: ["?"], label: "help" }, ...(exit ? [exit] : [])];
}

/** What a key typed comes before its name, which on some keyboards is that of the unshifted key. */
export function actionFor(
  actions: readonly Action[],
  { text, name }: Key,
): { action: Action; key: string } | null {
  for (const key of [text, name]) {
    const action = actions.findLast((each) => applies(each) && each.keys.includes(key));
    if (action) return { action, key };
  }
  return null;
}
