import { daysAfter, utcToday } from "../engine/calendar";
import type { GameTypes } from "../engine/game";
import { counted } from "../engine/words";
import { replayPath } from "../storage/disk/folders";
import { Profile } from "../storage/profile/profile";
import { DAYS_OPEN, streakUpTo } from "../table/dailies";
import type { EndedGame } from "../table/table-game";
import type { GameModule } from "../ui/stage/game-module";
import { ACCOUNT_FOLDER, keyOf } from "./account-files";
import type { Board, BoardResult, BoardRow } from "./database/boards";

// Which boards there are, and what a finished game puts on them.

export interface BoardName {
  id: string;
  title: string;
  gameModule: GameModule;
  kind: "daily" | "streak" | "ladder";
  /** Of a daily. */
  date?: string;
}

const dailyId = ({ game }: GameModule, date: string): string => `${game.name} ${date}`;
const streakId = ({ game }: GameModule): string => `${game.name} streak`;
const ladderId = ({ game }: GameModule): string => `${game.name} ladder`;

/** The dailies of a date, then the streaks, then the ladders. */
export function boardsOn(games: readonly GameModule[], date: string): BoardName[] {
  const daily = games.flatMap((gameModule) =>
    gameModule.daily ? [{ gameModule, noun: gameModule.daily.noun }] : [],
  );
  return [
    ...daily.map(({ gameModule, noun }): BoardName => ({
      id: dailyId(gameModule, date),
      title: `${gameModule.title}: the ${noun} of ${date}`,
      gameModule,
      kind: "daily",
      date,
    })),
    ...daily.map(({ gameModule }): BoardName => ({
      id: streakId(gameModule),
      title: `${gameModule.title}: streaks`,
      gameModule,
      kind: "streak",
    })),
    ...games.flatMap((gameModule): BoardName[] =>
      gameModule.ladder
        ? [
            {
              id: ladderId(gameModule),
              title: `${gameModule.title}: ${gameModule.ladder.title}`,
              gameModule,
              kind: "ladder",
            },
          ]
        : [],
    ),
  ];
}

/** Once the profile has the game. A daily's own result is the first. */
export function resultsOf(
  gameModule: GameModule,
  { id, state }: EndedGame<GameTypes>,
  profile: Profile,
): BoardResult[] {
  const { daily, dailyDoor, ladder } = gameModule;
  const at = profile.clock.date().getTime();
  const climbed = ladder?.markOf(profile);
  const results: BoardResult[] = climbed ? [{ board: ladderId(gameModule), at, ...climbed }] : [];
  const tried = daily?.tryIn(state.setup);
  if (!daily || !dailyDoor || !tried?.isFirstTry) return results;

  const firstTry = {
    replay: keyOf(replayPath(ACCOUNT_FOLDER, id)),
    keptUntil: daysAfter(tried.date, DAYS_OPEN),
  };
  // Yesterday's, played late, may join up with today's.
  const today = utcToday(profile.clock);
  const latest = daily.firstTry(profile, today)?.isFinished ? today : tried.date;
  const days = streakUpTo(daily, profile, latest);
  return [
    { board: dailyId(gameModule, tried.date), at, ...dailyDoor.markOf(state), firstTry },
    {
      board: streakId(gameModule),
      at,
      score: days,
      text: counted(days, "day"),
      lastDate: daysAfter(latest, DAYS_OPEN),
    },
    ...results,
  ];
}

/** The top, and then the asker's neighbours, with null for the rows between. */
export function rowsOf({ top, around }: Board): (BoardRow | null)[] {
  const others = around.filter(({ account }) => !top.some((row) => row.account === account));
  return [...top, ...(others.length > 0 && others.length === around.length ? [null] : []), ...others];
}
