// What can be seen of a deluxe voyage's extras, from the deck.
import type { Point } from "../../../engine/numbers";
import { canAfford, effectsText } from "./cards/cards";
import type { Card } from "./extras";
import type { Contest } from "./guild/contest";
import { placeOf } from "./rivals/league";
import { optionsOf } from "./rule-sets";
import { placeAfter } from "./sea/clouds";
import { has } from "./ship";
import { debtOf, fortuneOf, isOpen, type Voyage } from "./voyage";
import { middleOf } from "./world";

/** The lookout shows where each storm will be after so many days. */
const FORECAST_DAYS = [10, 14, 18, 22, 26, 30];

export interface CardScene {
  title: string;
  text: string;
  /** `odds` has a line for each outcome. */
  choices: { label: string; odds: string[]; canAfford: boolean }[];
}

export interface ExtrasScene {
  fortune: number;
  /** In the league, once that is open. This and the next two are absent where there is none. */
  place?: number;
  par?: number;
  contest?: Contest;
  /** Null with none, and until the moneylender has been met. */
  debt: { owed: number; dueDay: number } | null;
  contracts: { to: number; dueDay: number }[];
  rivals: (Point & { name: string })[];
  stormTracks: Point[];
  card: CardScene | null;
}

const oddsText = (chance: number, effects: string): string =>
  chance < 100 ? `${chance}%: ${effects || "no gain, no loss"}` : effects || "no cost";

export function cardSceneOf(voyage: Voyage, { title, text, choices }: Card): CardScene {
  return {
    title,
    text,
    choices: choices.map((choice) => ({
      label: choice.label,
      odds: choice.outcomes.map((outcome) => oddsText(outcome.chance, effectsText(voyage, outcome))),
      canAfford: canAfford(voyage, choice),
    })),
  };
}

export function extrasSceneOf(voyage: Voyage): ExtrasScene | null {
  if (!optionsOf(voyage.setup).hasExtras) return null;
  const { loan, contracts, rivals, clouds, par, contest } = voyage;
  const [card] = voyage.cards;
  const watched = has(voyage, "lookout") ? clouds.filter(({ storm }) => storm) : [];
  return {
    fortune: fortuneOf(voyage),
    ...(optionsOf(voyage.setup).showsPlace && isOpen(voyage, "league") && { place: placeOf(voyage) }),
    ...(par && { par: par.fortune }),
    ...(contest && { contest }),
    debt: loan.owed > 0 && isOpen(voyage, "lender") ? { owed: debtOf(voyage), dueDay: loan.dueDay } : null,
    contracts: contracts.map(({ to, dueDay }) => ({ to, dueDay })),
    rivals: rivals
      .filter(({ isLost }) => !isLost)
      .map(({ name, x, y }) => ({ name, x: Math.floor(x * 2) / 2, y: Math.floor(y * 2) / 2 })),
    stormTracks: watched.flatMap((storm) => FORECAST_DAYS.map((days) => middleOf(placeAfter(storm, days)))),
    card: card ? cardSceneOf(voyage, card) : null,
  };
}
