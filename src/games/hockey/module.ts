import { sum } from "../../engine/numbers";
import { capitalized } from "../../engine/words";
import { timeText } from "../../storage/scores/leaderboard";
import { accent, dim } from "../../ui/render/text";
import type { Context, GameModule, Shortcut, Summary } from "../../ui/stage/game-module";
import { namesOf } from "./players";
import { PROGRESS } from "./progress/chapter";
import { ALL_STARS, nextRival, starsIn, suggestedRival } from "./progress/circuit";
import { starsOn, totalText } from "./progress/daily";
import { circuitSetup, lastSetup } from "./progress/remember";
import { progressReport } from "./progress/report";
import { reportOf } from "./report";
import { type Hockey, standingOf } from "./rules/game";
import { leaderOf, levelsWon, matchGoals } from "./rules/match";
import type { Scene } from "./rules/scene";
import { asRival, opponentOf, RIVALS, type Setup } from "./rules/setup";
import { keyProblems } from "./screens/bindings";
import { CHARACTERS } from "./screens/circuit/characters";
import { HostPage, openTrickShots } from "./screens/host-page";
import { MatchView } from "./screens/match/match-view";
import { KeysPage } from "./screens/setup/keys-page";
import { tableHockey } from "./seats";
import { matchEar } from "./sound/ear";
import { TELLS, VOICES } from "./sound/voices";
import { versusHockey } from "./versus";

export const hockeyModule: GameModule<Hockey> = {
  ...tableHockey,
  title: "Air hockey",
  blurb: "Against eight rivals, the computer, or a friend",
  open: (context) => new HostPage(context, lastSetup(context.profile, context.rules)),
  resume: (context, saved) => new HostPage(context, saved.snapshot.record.setup).load(saved),
  keyProblems,
  keysPage: (stage) => new KeysPage(stage),
  shortcuts: shortcutsOf,
  dailyDoor: {
    key: "h",
    about: "Five hockey shots, the same for all.",
    resultOn: (profile, date) => accent(totalText(starsOn(profile, date) ?? [])),
    sharedOn(profile, date) {
      const stars = starsOn(profile, date);
      return stars && `hockey ${totalText(stars)}`;
    },
    open: openTrickShots,
    markOf(match) {
      const [stars, { seconds }] = [match.trickShots?.stars ?? [], standingOf(match)];
      // The time only parts those with the same stars.
      return {
        score: sum(stars) + 1 / (1 + seconds),
        text: `${totalText(stars)} stars in ${timeText(seconds)}`,
      };
    },
  },
  ladder: {
    title: "the circuit",
    markOf(profile) {
      const stars = starsIn(profile.read(PROGRESS).records);
      return stars > 0 ? { score: stars, text: `${stars} of ${ALL_STARS} stars` } : null;
    },
  },
  versus: versusHockey,
  summary: summaryOf,
  landmarkNoun: "goal",
  report: reportOf,
  progress: progressReport,
  ear: (setup) => matchEar(setup),
  voices: [...Object.values(VOICES), ...Object.values(TELLS)],
  sceneView: (setup) => new MatchView(setup),
};

function shortcutsOf(context: Context): Shortcut[] {
  const { records } = context.profile.read(PROGRESS);
  const rival = suggestedRival(records);
  const stars = starsIn(records);
  const rung = `rival ${RIVALS.indexOf(rival) + 1} of ${RIVALS.length}`;
  return [
    {
      key: "r",
      name: `Hockey with ${capitalized(rival)}`,
      news: stars > 0 ? dim(`${stars} of ${ALL_STARS} stars`) : accent("Start here"),
      about: `${CHARACTERS[rival].title} is ${nextRival(records) ? rung : "ready for a rematch"}.`,
      open: () => new HostPage(context, circuitSetup(context.profile)),
    },
  ];
}

function summaryOf(setup: Setup, { results, level, phase, trickShots }: Scene): Summary {
  if (trickShots)
    return {
      what: "Hockey, trick shots",
      who: setup.daily?.date ?? "",
      result: `${totalText(trickShots.stars)} stars`,
    };
  const [names, goals] = [namesOf(setup), matchGoals(results)];
  const winner = phase === "over" ? leaderOf(levelsWon(results)) : null;
  const score = `${goals.top}-${goals.bottom}`;
  const kind = asRival(setup.computer.top) ? "circuit" : setup.level;
  let result = `${score}, on ${capitalized(level)}`;
  if (winner === "draw") result = `Drawn ${score}`;
  else if (winner) result = `${names[winner]} won ${goals[winner]}-${goals[opponentOf(winner)]}`;
  return { what: kind ? `Hockey, ${kind}` : "Hockey", who: `${names.top} v ${names.bottom}`, result };
}
