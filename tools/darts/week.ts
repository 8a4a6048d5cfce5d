// What each weekday's daily must be. The book has whole weeks, so that it keeps to this when it begins again.
import { itemAt } from "../../src/engine/numbers";
import type { Order } from "./composer";

/** From Sunday. */
const WEEK: readonly Order[] = [
  { goal: "win", darts: 4, circles: 14, luck: 0.03, defeats: "rules" },
  { goal: "score", darts: 4, circles: 11, luck: 0.15, defeats: "nothing" },
  { goal: "clear", darts: 4, circles: 11, luck: 0.08, defeats: "nothing" },
  { goal: "win", darts: 3, circles: 10, luck: 0.08, defeats: "nothing" },
  { goal: "spare", darts: 4, circles: 13, luck: 0.04, defeats: "rules" },
  { goal: "tether", darts: 5, circles: 14, luck: 0.04, defeats: "rules" },
  { goal: "clear", darts: 5, circles: 15, luck: 0.02, defeats: "rules", needsGray: true },
];

export const orderFor = (date: string): Order => itemAt(WEEK, new Date(date).getUTCDay());
