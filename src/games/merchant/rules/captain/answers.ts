// How a computer's captain answers a card.
import { lowest, sum } from "../../../../engine/numbers";
import { canAfford, stakeOf } from "../cards/cards";
import { cargoCost, type Voyage } from "../voyage";

/** What a unit of cargo or a star of standing is thought to be worth. */
const GIFT_WORTH = 200;

/** The choice with the best average of what the card shows. */
export function bestAnswer(voyage: Voyage): number {
  const choices = voyage.cards[0]?.choices ?? [];
  const day = stakeOf(voyage) / 4;
  const worth = (index: number): number =>
    sum(
      (choices[index]?.outcomes ?? []).map((outcome) => {
        const { chance, money = 0, debt = 0, cargoLost = 0, cargoGained = 0, standing = 0 } = outcome;
        const days = 0.3 * (outcome.fastDays ?? 0) - 0.25 * (outcome.slowDays ?? 0) - (outcome.daysLost ?? 0);
        return (
          chance *
          (money -
            debt -
            (2 * cargoLost * cargoCost(voyage)) / 100 +
            GIFT_WORTH * (cargoGained + standing + (outcome.stockDays ?? 0)) +
            day * days)
        );
      }),
    );
  const open = choices.flatMap((choice, index) => (canAfford(voyage, choice) ? [index] : []));
  return lowest(open, (index) => -worth(index)) ?? 0;
}
