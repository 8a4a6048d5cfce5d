import type { Stage } from "../stage/stage";

/** Long enough to outlast a slow replay of the winning goal. */
const SHOWN_FOR_MS = 9000;

export function announcePrizes(stage: Stage, [first, ...more]: readonly string[]): void {
  const others = more.length > 1 ? ` and ${more.length} more` : more.map((name) => ` and ${name}`).join("");
  stage.headline.show(`★ You win ${first}${others}, for your shelf! ★`, SHOWN_FOR_MS);
}
