// Glicko-2, with each match as a rating period of its own.
import rate from "glicko2-lite";
import { MINUTE_MS } from "../engine/calendar";

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

export const NEW_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

const PROVISIONAL_DEVIATION = 110;
/** Glickman's, between his two scales. */
const SCALE = 173.7178;
/** Without a match, a rating grows less certain by one period in this time. */
const IDLE_PERIOD_MS = 7 * 24 * 60 * MINUTE_MS;

/** What a win is worth, by how many more of them the winner has had over this opponent lately. After that, nothing. */
const WORTH_BY_LEAD = [1, 1, 0.5, 0.25];
export const LATELY_MS = 30 * 24 * 60 * MINUTE_MS;

export const isProvisional = ({ deviation }: Rating): boolean => deviation >= PROVISIONAL_DEVIATION;

/** Such as "1500?", for one that is provisional. */
export const ratingText = (rating: Rating): string =>
  `${Math.round(rating.rating)}${isProvisional(rating) ? "?" : ""}`;

/** A score is 1 for a win, and a half for a draw. */
export function afterPeriod(own: Rating, games: readonly { opponent: Rating; score: number }[]): Rating {
  const { rating, rd, vol } = rate(
    own.rating,
    own.deviation,
    own.volatility,
    games.map(({ opponent, score }) => [opponent.rating, opponent.deviation, score]),
    { tau: 0.5 },
  );
  return { rating, deviation: rd, volatility: vol };
}

export function afterIdling(own: Rating, milliseconds: number): Rating {
  const growth = (Math.max(0, milliseconds) / IDLE_PERIOD_MS) * (SCALE * own.volatility) ** 2;
  return { ...own, deviation: Math.min(NEW_RATING.deviation, Math.sqrt(own.deviation ** 2 + growth)) };
}

/** `lead` is the player's wins over this opponent lately, less their losses. */
export function afterMatch(own: Rating, opponent: Rating, score: number, lead: number): Rating {
  const winnersLead = score === 0.5 ? 0 : score === 1 ? lead : -lead;
  const worth = WORTH_BY_LEAD[Math.max(0, winnersLead)] ?? 0;
  const whole = afterPeriod(own, [{ opponent, score }]);
  const part = (field: keyof Rating): number => own[field] + worth * (whole[field] - own[field]);
  return { rating: part("rating"), deviation: part("deviation"), volatility: part("volatility") };
}
