import * as v from "valibot";
import { sum } from "../../../engine/numbers";
import { label, listOf, whole, within, word, type Schema } from "../../../storage/disk/schema";
import { FITTINGS, type Choice, type Outcome, type Tale } from "../rules/cards/tales";
import { CHART } from "../rules/world";
import { amount, isUnique } from "./fields";

const MAX_TALES = 200;
/** So that a card fits the smallest window. */
export const MAX_CHOICES = 4;
const MAX_OUTCOMES = 2;

export const words = (most: number): Schema<string> => v.pipe(label(most), v.trim(), v.nonEmpty("is empty"));
export const taleId = v.pipe(words(40), v.toLowerCase());
export const fitting = v.pipe(word, v.picklist(FITTINGS));
const days = v.optional(whole(1, 60));

/** All but money and debt, which a tale and a card count differently. */
export const outcomeFields = {
  cargoLost: v.optional(whole(1, 100)),
  cargoGained: v.optional(whole(1, 50)),
  standing: v.optional(whole(-5, 5)),
  daysLost: days,
  fastDays: days,
  slowDays: days,
  prices: v.optional(v.boolean()),
  stockDays: v.optional(whole(-90, 90)),
  rivalStockDays: v.optional(whole(-90, 90)),
  later: v.optional(taleId),
};

const stakes = v.optional(within(-10, 10));
const outcome: Schema<Outcome> = v.strictObject(
  { chance: v.optional(whole(1, 100), 100), text: words(200), money: stakes, debt: stakes, ...outcomeFields },
  "is not a field of an outcome",
);

const choice: Schema<Choice> = v.pipe(
  v.strictObject(
    {
      label: words(24),
      helpedBy: v.optional(fitting),
      outcomes: v.pipe(listOf(outcome, MAX_OUTCOMES), v.minLength(1)),
    },
    "is not a field of a choice",
  ),
  v.check(
    ({ outcomes }) => sum(outcomes.map(({ chance }) => chance)) === 100,
    "its chances do not add up to 100",
  ),
);

const isFree = ({ outcomes }: Choice): boolean =>
  outcomes.length > 1 || outcomes.every(({ money = 0, cargoLost }) => money >= 0 && !cargoLost);
const outcomesOf = ({ choices }: Tale): Choice["outcomes"] => choices.flatMap(({ outcomes }) => outcomes);

const square = v.optional(whole(0, CHART.width));
const tale: Schema<Tale> = v.pipe(
  v.strictObject(
    {
      id: taleId,
      since: v.optional(whole(3, 99)),
      where: v.pipe(word, v.picklist(["sea", "port"])),
      west: square,
      east: square,
      port: v.optional(words(12)),
      cargo: v.optional(v.pipe(words(12), v.toLowerCase())),
      months: v.optional(v.pipe(listOf(whole(1, 12), 12), v.minLength(1))),
      leastFortune: v.optional(amount),
      mostFortune: v.optional(amount),
      contest: v.optional(v.boolean()),
      title: words(40),
      text: words(260),
      choices: v.pipe(listOf(choice, MAX_CHOICES), v.minLength(2)),
    },
    "is not a field of an encounter",
  ),
  v.check(
    (each) => each.choices.some(isFree),
    "has no choice that a captain with no money or cargo could make",
  ),
  v.check(
    (each) => each.where === "port" || outcomesOf(each).every(({ daysLost }) => !daysLost),
    "days are lost only in port, where no storm can come; use slowDays",
  ),
);

function unknownSequel(tales: readonly Tale[]): string | undefined {
  return tales.flatMap(outcomesOf).find(({ later }) => later && !tales.some(({ id }) => id === later))?.later;
}

export const talesSchema = v.pipe(
  v.array(tale),
  v.maxLength(MAX_TALES),
  v.check((tales) => isUnique(tales.map(({ id }) => id)), "two encounters have one id"),
  v.check(
    (tales) => !unknownSequel(tales),
    ({ input }) => `"later" names ${unknownSequel(input)}, which is not an encounter`,
  ),
);
