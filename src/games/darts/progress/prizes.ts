import { weekdayOf } from "../../../engine/calendar";
import type { Prize } from "../../../storage/profile/prizes";
import type { Profile } from "../../../storage/profile/profile";
import { isNewBoard } from "../boards";
import type { Contest } from "../rules/contest";
import { pointsOf } from "../rules/game";
import { DEFAULT_DARTS, isFirstTry, type Setup } from "../rules/setup";
import { MOST_STARS, PROGRESS, shortfallOf } from "./chapter";
import { resultOf } from "./remember";

const FIRST_TRAP = 4;
/** The last puzzle of each chapter after the first forty. */
const FINALES = [50, 60, 70, 80];

const isPerfect = (contest: Contest): boolean => shortfallOf(resultOf(contest)) === 0;

const rungOf = ({ puzzle }: Setup): number => (puzzle?.type === "ladder" ? puzzle.number : 0);
/** Copying an answer that was shown earns too few. */
const hasAllStars = (setup: Setup, profile: Profile): boolean =>
  profile.read(PROGRESS).stars[rungOf(setup)] === MOST_STARS;
const isWeekend = ({ puzzle }: Setup): boolean =>
  puzzle?.type === "daily" && weekdayOf(puzzle.date).startsWith("S");
/** A board from a file could be made to order. */
const isFairThrow = ({ hand, board, darts }: Setup): boolean =>
  hand === "swaying" && isNewBoard(board) && darts >= DEFAULT_DARTS;
const isSolo = (setup: Setup): boolean => isFairThrow(setup) && setup.players === 1;

export const DARTS_PRIZES: readonly Prize<Contest>[] = [
  {
    id: "lollipop",
    name: "a lollipop",
    feat: `Earn three stars on a puzzle with a trap: number ${FIRST_TRAP} or later.`,
    isWon: ({ setup }, profile) => rungOf(setup) >= FIRST_TRAP && hasAllStars(setup, profile),
    art: `
      ...ppp...
      ..pWWWp..
      .pWpppWp.
      .pWpWpWp.
      .pWpWWWp.
      ..pWppp..
      ...pWW...
      ....m....
      ....m....
      ....m....`,
  },
  {
    id: "china owl",
    name: "a china owl",
    feat: "Earn three stars on a five-dart puzzle of the ladder.",
    isWon: ({ setup }, profile) => setup.darts >= 5 && hasAllStars(setup, profile),
    art: `
      .h.....h.
      .hhhhhhh.
      .WWWhWWW.
      .WKWhWKW.
      .WWWyWWW.
      hhhhyhhhh
      hhmmmmmhh
      hhmhmhmhh
      .hmmmmmh.
      ..y...y..`,
  },
  {
    id: "candyfloss",
    name: "some candyfloss",
    feat: "Play a daily puzzle perfectly, at the first try.",
    isWon: (contest) => isFirstTry(contest.setup) && isPerfect(contest),
    art: `
      ..pppp...
      .ppWpppp.
      ppWpppppp
      ppppppWpp
      .ppppWpp.
      ..ppppp..
      ...mmm...
      ...mmm...
      ....m....
      ....m....`,
  },
  {
    id: "pinwheel",
    name: "a pinwheel",
    feat: "Play a Saturday's or a Sunday's puzzle perfectly, at the first try.",
    isWon: (contest) => isFirstTry(contest.setup) && isWeekend(contest.setup) && isPerfect(contest),
    art: `
      ...rr....
      ...rrr...
      ....rr.bb
      .yy.rbbbb
      yyyyWbbb.
      yy.ggm...
      ...ggm...
      ....gm...
      .....m...
      .....m...`,
  },
  {
    id: "coconut",
    name: "a coconut",
    feat: "Alone in the booth, with a swaying hand, get the best score of a new board.",
    isWon: (contest) => isSolo(contest.setup) && isPerfect(contest),
    art: `
      ..hhhhh..
      .hhmhhhh.
      .hKhKhhh.
      .hhKhhhh.
      .hhhhhhh.
      ..hhhhh..
      ..rWrWr..
      ....r....
      ....W....
      ..rrrrr..`,
  },
  {
    id: "clockwork frog",
    name: "a clockwork frog",
    feat: "Alone in the booth, with a swaying hand, hit green, yellow and red in turn.",
    isWon: ({ setup, throws }) =>
      isSolo(setup) &&
      throws
        .map(({ hit }) => hit?.color)
        .join()
        .includes("Green,Yellow,Red"),
    art: `
      .........
      .WW...WW.
      .WKf.fKW.
      .fffffff.
      fffffffff
      fRRRRRRRf
      .fffffff.
      f.fyyyf.f
      fffyyyfff
      ff.....ff`,
  },
  {
    id: "tin robot",
    name: "a tin robot",
    feat: "Beat the pro computer in the booth, or the champion, with a swaying hand.",
    isWon: (contest) => {
      const [own = 0, theirs = 0] = pointsOf(contest);
      const { computer } = contest.setup;
      return isFairThrow(contest.setup) && (computer === "pro" || computer === "champion") && own > theirs;
    },
    art: `
      ....r....
      ....a....
      .aaaaaaa.
      .abaaaba.
      .aaKKKaa.
      ...aaa...
      aaaaaaaaa
      a.ayrba.a
      ..aaaaa..
      ..aa.aa..`,
  },
  {
    id: "spinning top",
    name: "a spinning top",
    feat: `Earn three stars on the last puzzle of a later chapter: ${FINALES.join(", ")}.`,
    isLater: true,
    isWon: ({ setup }, profile) => FINALES.includes(rungOf(setup)) && hasAllStars(setup, profile),
    art: `
      ....h....
      ....h....
      ...rrr...
      .rrrrrrr.
      yyyyyyyyy
      bbbbbbbbb
      .ggggggg.
      ..rrrrr..
      ...rrr...
      ....W....`,
  },
  {
    id: "puzzle cube",
    name: "a puzzle cube",
    feat: "Earn three stars on the last puzzle of all four later chapters.",
    isLater: true,
    isWon: ({ setup }, profile) =>
      FINALES.includes(rungOf(setup)) &&
      FINALES.every((number) => profile.read(PROGRESS).stars[number] === MOST_STARS),
    art: `
      .........
      .........
      rrryyybbb
      rrryyybbb
      WWWfffooo
      WWWfffooo
      yyybbbrrr
      yyybbbrrr
      oooWWWfff
      oooWWWfff`,
  },
];
