import * as v from "valibot";
import { MAX_SEED } from "../../../engine/dice";
import { dice, label, listOf, whole, within, type Schema } from "../../../storage/disk/schema";
import { FITTINGS } from "../rules/cards/tales";
import { HOLDERS, SIDES } from "../rules/guild/contest";
import { MOST_STANDING } from "../rules/port/contracts";
import { amount, count, goodIndex, MAX_PORTS, point, portIndex, position } from "./fields";
import { fitting, MAX_CHOICES, outcomeFields, taleId } from "./tales";
import { twistOf } from "./twists";

const name = label(40);
const byPort = v.pipe(v.string(), v.regex(/^\d\d?$/));
const offer = {
  kind: v.picklist(["freight", "passenger"]),
  name,
  from: portIndex,
  to: portIndex,
  units: whole(0, 99),
  fee: count,
  days: count,
};

const fittings = listOf(fitting, FITTINGS.length);
const contracts = listOf(v.object({ ...offer, dueDay: count }), 8);

const wealth = listOf(amount, 100);

const rival = v.object({
  name,
  ...position,
  port: portIndex,
  turns: listOf(point, 400),
  isDodging: v.boolean(),
  leavesOn: count,
  money: amount,
  capacity: whole(0, 999),
  fittings: v.optional(fittings, []),
  contracts: v.optional(contracts, []),
  lot: v.nullable(v.object({ good: goodIndex, units: whole(0, 999), cost: count })),
  fee: count,
  sparedUntil: count,
  isLost: v.boolean(),
  wealth: v.optional(wealth, []),
});

const holder = v.picklist(HOLDERS);
const contest = v.object({
  adversary: name,
  warehouses: listOf(
    v.object({ port: portIndex, owner: v.picklist(SIDES), cost: count, emptyFrom: count }),
    MAX_PORTS,
  ),
  seat: v.nullable(holder),
});

const outcome = v.object({
  chance: whole(0, 100),
  text: label(300),
  money: v.optional(amount),
  debt: v.optional(amount),
  seat: v.optional(holder),
  piratesGoneDays: v.optional(whole(0, 999)),
  ...outcomeFields,
});
const cardFields = { title: name, text: label(500) };
const someChoices = <Choice>(choice: Schema<Choice>): Schema<Choice[]> =>
  v.pipe(listOf(choice, MAX_CHOICES), v.minLength(1));
const card = v.object({
  ...cardFields,
  choices: someChoices(v.object({ label: name, outcomes: listOf(outcome, 2) })),
});
const deal = v.nullable(
  v.object({ good: goodIndex, units: count, profit: amount, port: portIndex, day: count }),
);

export const extrasFields = {
  seed: whole(0, MAX_SEED),
  twists: listOf(twistOf(200), 2),
  par: v.nullable(v.object({ fortune: whole(1), wealth })),
  luck: v.object({ contracts: dice, rivals: dice, encounters: dice }),
  loan: v.object({ owed: within(0, 1e12), dueDay: count, isOverdue: v.boolean(), trustedFrom: count }),
  fittings,
  contracts,
  noticeboards: v.record(
    byPort,
    v.object({ day: count, offers: listOf(v.object(offer), 8), takenBy: v.nullable(name) }),
  ),
  standing: v.record(byPort, whole(0, MOST_STANDING)),
  rivals: listOf(rival, 4),
  rivalSales: v.record(byPort, v.object({ name, good: goodIndex, day: count })),
  cards: listOf(card, 16),
  talesTold: v.array(taleId),
  talesToCome: v.array(v.object({ id: taleId, day: count })),
  nextTaleDay: count,
  contest: v.nullable(contest),
  pace: v.nullable(v.object({ factor: within(0.5, 2), lastDay: count })),
  track: listOf(point, 1000),
  lastDeal: deal,
  bestDeal: deal,
  worstDeal: deal,
  peakFortune: amount,
  isAimMet: v.boolean(),
};

export const extrasScene = v.object({
  fortune: amount,
  place: v.optional(whole(1, 5)),
  par: v.optional(whole(1)),
  contest: v.optional(contest),
  debt: v.nullable(v.object({ owed: count, dueDay: count })),
  contracts: listOf(v.object({ to: portIndex, dueDay: count }), 8),
  rivals: listOf(v.object({ name, ...position }), 4),
  stormTracks: listOf(point, 400),
  card: v.nullable(
    v.object({
      ...cardFields,
      choices: someChoices(v.object({ label: name, odds: listOf(label(200), 2), canAfford: v.boolean() })),
    }),
  ),
});
