// Only matches that go into the records count, so that no setting makes a feat easy.
import { sum } from "../../../engine/numbers";
import type { Prize } from "../../../storage/profile/prizes";
import { standingOf } from "../rules/game";
import type { Match } from "../rules/match";
import { whyUnranked } from "../rules/ranking";
import { asRival, type Opponent } from "../rules/setup";
import { kilometresAnHour } from "../rules/stats";
import { recordedOpponent } from "./records";

const RALLY_HITS = 20;
const CUSHIONS = 10;
const SHOT_KMH = 140;
const TRICK_STARS = 13;

const counts = (match: Match): boolean => recordedOpponent(match.setup) !== null && !whyUnranked(match);
const beaten = (match: Match): Opponent | null =>
  counts(match) && standingOf(match).winner === "bottom" ? recordedOpponent(match.setup) : null;

export const HOCKEY_PRIZES: readonly Prize<Match>[] = [
  {
    id: "goldfish",
    name: "a goldfish",
    feat: "Beat a rival of the circuit.",
    isWon: (match) => asRival(beaten(match)) !== null,
    art: `
      ...a.a...
      ....r....
      ...ttt...
      ..ttttt..
      .ttttttt.
      ttoootott
      toKoooott
      ttoootott
      .ttttttt.
      ..ttttt..`,
  },
  {
    id: "teddy bear",
    name: "a teddy bear",
    feat: "Beat a rival without letting in a goal.",
    isWon: (match) => asRival(beaten(match)) !== null && standingOf(match).goals.top === 0,
    art: `
      .hh...hh.
      .hhhhhhh.
      .hKhhhKh.
      .hhmKmhh.
      ..hmmmh..
      hhrrrrrhh
      hhhmmmhhh
      ..hmmmh..
      .hhhhhhh.
      .mm...mm.`,
  },
  {
    id: "rubber duck",
    name: "a rubber duck",
    feat: `Cushion the puck ${CUSHIONS} times in a match, and beat the rival.`,
    isWon: (match) => asRival(beaten(match)) !== null && match.stats.touches.bottom.cushion >= CUSHIONS,
    art: `
      .........
      ..yyy....
      .yKyyy...
      ooyyyy...
      ..yyy...y
      .yyyyyyyy
      yyyYYYyyy
      yyyyYYyyy
      .yyyyyyy.
      bbbbbbbbb`,
  },
  {
    id: "yo-yo",
    name: "a yo-yo",
    feat: `Keep up a rally of ${RALLY_HITS} hits with the computer, and win the match.`,
    isWon: (match) => beaten(match) !== null && match.stats.longestRally >= RALLY_HITS,
    art: `
      ...WW....
      ....W....
      ....W....
      ...rrr...
      ..rrrrr..
      .rryyyrr.
      .rryWyrr.
      .rryyyrr.
      ..rrrrr..
      ...rrr...`,
  },
  {
    id: "tin rocket",
    name: "a tin rocket",
    feat: `Shoot at ${SHOT_KMH} km/h against the computer. Long rallies heat the puck.`,
    isWon: (match) => counts(match) && kilometresAnHour(match.stats.fastestShot.bottom) >= SHOT_KMH,
    art: `
      ....r....
      ...rrr...
      ...WWW...
      ..WWbWW..
      ..WWbWW..
      ..WWWWW..
      .rWWWWWr.
      rrWWWWWrr
      r..oyo..r
      ....o....`,
  },
  {
    id: "magic hat",
    name: "a magic hat",
    feat: "Beat The Great Mirando, the last of the rivals.",
    isWon: (match) => beaten(match) === "mirando",
    art: `
      ..W...W..
      ..W...W..
      ..WWWWW..
      ..WKWKW..
      ..WWpWW..
      vvvvvvvvv
      ..rrrrr..
      ..vvvvv..
      ..vvvvv..
      ..vvvvv..`,
  },
  {
    id: "plush lion",
    name: "a plush lion",
    feat: "Beat the champion computer, at the standard settings.",
    isWon: (match) => beaten(match) === "champion",
    art: `
      ..ooooo..
      .ooooooo.
      ooyyyyyoo
      ooKyyyKoo
      ooyyKyyoo
      ooyWWWyoo
      .ooyyyoo.
      ..ooooo..
      ..yyyyy..
      .yyy.yyy.`,
  },
  {
    id: "tin whistle",
    name: "a tin whistle",
    feat: "Beat a rival in a shoot-out.",
    isLater: true,
    isWon: (match) => beaten(match) !== null && Boolean(match.shootOut),
    art: `
      ......rr.
      .....r..r
      .....r..r
      ......rr.
      WWWWaWWW.
      aaaaWWWWW
      ...WWKWWW
      ...WWWWWa
      ....WWaa.
      .........`,
  },
  {
    id: "skittle",
    name: "a skittle",
    feat: `Earn ${TRICK_STARS} stars with a day's trick shots, at the first try.`,
    isLater: true,
    isWon: ({ setup, trickShots }) =>
      Boolean(setup.daily?.isFirstTry) && sum(trickShots?.stars ?? []) >= TRICK_STARS,
    art: `
      ....W....
      ...WWW...
      ...WWW...
      ....r....
      ...rrr...
      ..WWWWW..
      ..WWWWW..
      ..WWWWa..
      ...WWa.bb
      ...WWa.bb`,
  },
];
