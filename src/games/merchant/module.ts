import { grouped } from "../../engine/words";
import { Dailies } from "../../table/dailies";
import { prepared } from "../../ui/play/prepared";
import type { Context, GameModule } from "../../ui/stage/game-module";
import { endOf, type Ghost } from "./ghost";
import { DAILY, dailyTerms } from "./progress/daily";
import { progressReport } from "./progress/report";
import { reportOf } from "./report";
import { dayAt } from "./rules/calendar";
import type { Merchant } from "./rules/game";
import { wayBetween } from "./rules/sea/ways";
import { TWO_YEARS, type Terms } from "./rules/setup";
import { fortuneOf, type Voyage } from "./rules/voyage";
import { MerchantPage } from "./screens/merchant-page";
import { shareOfPar, summaryOf } from "./screens/result/story";
import { dailyResult } from "./screens/setup/voyage-list";
import { VoyageView } from "./screens/voyage-view";
import { VOICES, voyageEar } from "./sound";
import { storedMerchant } from "./stored";
import { shippedWorld } from "./world-files";

/** On a board, below any fortune. */
const WRECKED = -1e12;

const openVoyage = (context: Context, terms: Terms, ghost?: Ghost): MerchantPage =>
  new MerchantPage(context, { ...terms, rules: context.rules, world: shippedWorld() }, undefined, ghost);

export const merchantModule: GameModule<Merchant> = {
  ...storedMerchant,
  title: "Merchant",
  blurb: "Ride the monsoons of 1325, trade, and dodge the storms",
  open: (context) => openVoyage(context, TWO_YEARS),
  resume: (context, saved) => new MerchantPage(context, saved.snapshot.record.setup, saved),
  dailyDoor: {
    key: "m",
    about: "Five minutes at sea, the same for all.",
    resultOn: dailyResult,
    sharedOn: (profile, date) =>
      DAILY.firstTry(profile, date)?.isFinished ? `voyage ${dailyResult(profile, date).toLowerCase()}` : null,
    open: (context, date) => openVoyage(context, dailyTerms(new Dailies(DAILY, context).tryOn(date))),
    markOf: (voyage) =>
      voyage.ending === "retired"
        ? {
            score: fortuneOf(voyage),
            text: [grouped(fortuneOf(voyage)), shareOfPar(voyage) ?? []].flat().join(", "),
          }
        : { score: WRECKED + dayAt(voyage.ticks), text: `Lost on day ${dayAt(voyage.ticks) + 1}` },
    race(context, date, replay) {
      const { setup, seed } = replay.record;
      const terms = dailyTerms(new Dailies(DAILY, context).tryOn(date));
      const end = (): Voyage => endOf(replay.record);
      return prepared(context, end, () => openVoyage(context, terms, { setup, seed, end: end() }));
    },
  },
  warmUp() {
    const world = shippedWorld();
    world.ports.forEach((_, from) => world.ports.forEach((_, to) => wayBetween(world, from, to)));
  },
  summary: summaryOf,
  landmarkNoun: "stop",
  report: reportOf,
  progress: progressReport,
  ear: voyageEar,
  voices: Object.values(VOICES),
  sceneView: (setup) => new VoyageView(setup),
};
