import { grouped } from "../../../engine/words";
import type { Prize } from "../../../storage/profile/prizes";
import { isSuccess } from "../rules/aims";
import { dayAt } from "../rules/calendar";
import { MOST_STANDING } from "../rules/port/contracts";
import { nextRank } from "../rules/rank";
import { placeOf } from "../rules/rivals/league";
import type { ScenarioName } from "../rules/scenarios";
import { STARTING_HOLD } from "../rules/setup";
import { fortuneOf, type Voyage } from "../rules/voyage";
import { isOnRecord } from "./remember";

const GREAT_DEAL = 20_000;
const FRIENDLY_PORTS = 5;
const SMALL_SHIP_FORTUNE = 100_000;

const cameHome = (voyage: Voyage, scenario: ScenarioName = voyage.setup.scenario): boolean =>
  isOnRecord(voyage.setup) && isSuccess(voyage) && voyage.setup.scenario === scenario;

export const MERCHANT_PRIZES: readonly Prize<Voyage>[] = [
  {
    id: "ship in a bottle",
    name: "a ship in a bottle",
    feat: "Sail to a voyage's last day, and end it first in the league.",
    isWon: (voyage) => cameHome(voyage) && dayAt(voyage.ticks) >= voyage.setup.days && placeOf(voyage) === 1,
    art: `
      .........
      .........
      tttttt...
      ttWtttt..
      tWWWtttth
      tWWWWttth
      tthhhtt..
      bbbbbb...
      .h..h....
      hhhhhh...`,
  },
  {
    id: "piggy bank",
    name: "a piggy bank",
    feat: "Clear your father's debt.",
    isWon: (voyage) => cameHome(voyage, "debt"),
    art: `
      ....y....
      ....y....
      .p.......
      .ppKKKpp.
      .pppppppp
      ppKpppppp
      Rpppppppp
      .pppppppp
      ..pppppp.
      ..pp..pp.`,
  },
  {
    id: "paper lantern",
    name: "a paper lantern",
    feat: "Land the embassy at Quanzhou.",
    isWon: (voyage) => cameHome(voyage, "embassy"),
    art: `
      ....y....
      ...yyy...
      ..rrrrr..
      .rrrorrr.
      .rroyorr.
      .rrrorrr.
      ..rrrrr..
      ...yyy...
      ....y....
      ....y....`,
  },
  {
    id: "parrot",
    name: "a parrot",
    feat: `Make ${grouped(GREAT_DEAL)} on one good in one port, and live to retire.`,
    isWon: (voyage) => cameHome(voyage) && (voyage.bestDeal?.profit ?? 0) >= GREAT_DEAL,
    art: `
      ...rrr...
      ..rrKrr..
      .yyrrrr..
      .y.rrrbb.
      ...rrbbb.
      ...rrbbb.
      ....rbyy.
      hhhhhhhgh
      .......g.
      .......g.`,
  },
  {
    id: "brass elephant",
    name: "a brass elephant",
    feat: `Keep your word: retire with full standing in ${FRIENDLY_PORTS} ports.`,
    isWon: (voyage) =>
      cameHome(voyage) &&
      Object.values(voyage.standing).filter((stars) => stars >= MOST_STANDING).length >= FRIENDLY_PORTS,
    art: `
      .....y...
      ....rrr..
      .aa.ryr..
      aaaarrraa
      aKaaaaaaa
      aaaaaaaaa
      aWaaaaaaa
      a..aaaaaa
      a..aa..aa
      ...aa..aa`,
  },
  {
    id: "toy camel",
    name: "a toy camel",
    feat: `Retire with ${grouped(SMALL_SHIP_FORTUNE)}, and never buy more hold.`,
    isWon: (voyage) =>
      cameHome(voyage) && voyage.capacity === STARTING_HOLD && fortuneOf(voyage) >= SMALL_SHIP_FORTUNE,
    art: `
      .mm......
      mKm......
      mmm..rr..
      ..m.mrrm.
      ..mmmyymm
      ..mmmmmmm
      ...mmmmmm
      ...m...m.
      ...m...m.
      ...m...m.`,
  },
  {
    id: "paper crown",
    name: "a paper crown",
    feat: "Retire from the two-year voyage as a Prince of Merchants.",
    isWon: (voyage) => cameHome(voyage, "voyage") && !nextRank(fortuneOf(voyage), voyage.setup),
    art: `
      .........
      ....y....
      y...y...y
      y..yyy..y
      yy.yyy.yy
      yyyyyyyyy
      yryybyyry
      yyyyyyyyy
      YYYYYYYYY
      WWKWWWKWW`,
  },
  {
    id: "compass",
    name: "a compass",
    feat: "Beat the par of a daily voyage, at the first try.",
    isLater: true,
    isWon: (voyage) =>
      cameHome(voyage) &&
      Boolean(voyage.setup.daily) &&
      fortuneOf(voyage) > (voyage.par?.fortune ?? Infinity),
    art: `
      ....y....
      ..yyyyy..
      .yWWrWWy.
      yWWWrWWWy
      yWWrrrWWy
      yWWbbbWWy
      yWWWbWWWy
      .yWWbWWy.
      ..yyyyy..
      .........`,
  },
  {
    id: "golden key",
    name: "a golden key",
    feat: "Win the guild's seat for yourself alone, and live to retire.",
    isLater: true,
    isWon: (voyage) => cameHome(voyage) && voyage.contest?.seat === "you",
    art: `
      ...yyy...
      ..yY.Yy..
      ..y...y..
      ..yY.Yy..
      ...yyy...
      ....y....
      ....y....
      ....yyy..
      ....y....
      ....yyy..`,
  },
];
