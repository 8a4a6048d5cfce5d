// What waits for this player, beside the menu's numbered places.
import { itemAt } from "../engine/numbers";
import { tolerate } from "../engine/refusal";
import { FAIR } from "../engine/rule-sets";
import { capitalized } from "../engine/words";
import { Dailies } from "../table/dailies";
import { dailyNews, dailyStakes } from "../ui/play/daily-news";
import { accent, dim, shortened, widthOf } from "../ui/render/text";
import type { DailyDoor, Shortcut } from "../ui/stage/game-module";
import type { Page } from "../ui/stage/page";
import { CANCEL, question } from "../ui/widgets/questions";
import type { Catalog } from "./catalog";
import { describeFile, summaryLine } from "./files-page";
import { PrizesPage, prizeTally } from "./prizes-page";

const NEWS_WIDTH = 22;

interface Daily {
  dailies: Dailies;
  door: DailyDoor;
}

/** The games' own, then the game that was left, the prizes, and yesterday's dailies. */
export function shortcutsIn(catalog: Catalog, leftGame: Shortcut | null): Shortcut[] {
  const { context, games } = catalog;
  const byGame = games.map(({ game, daily, dailyDoor }): Daily[] =>
    daily && dailyDoor && !FAIR[context.rules].lacksDailies.includes(game.name)
      ? [{ dailies: new Dailies(daily, context), door: dailyDoor }]
      : [],
  );
  const unplayed = byGame.flat().filter(({ dailies }) => dailies.standingOn(dailies.yesterday) === "waiting");
  return [
    ...games.flatMap((game, index) => [
      ...(game.shortcuts?.(context) ?? []),
      ...itemAt(byGame, index).map((daily) => currentDaily(catalog, daily)),
    ]),
    ...(leftGame ? [leftGame] : []),
    {
      key: "p",
      name: "Your prizes",
      news: dim(prizeTally(catalog)),
      about: "What you have won at the three games, and what wins the rest.",
      open: () => new PrizesPage(catalog),
    },
    ...yesterdays(catalog, unplayed),
  ];
}

function currentDaily({ context }: Catalog, { dailies, door }: Daily): Shortcut {
  const date = dailies.current;
  return {
    key: door.key,
    name: dailies.nameOf(date),
    news: dailyNews(dailies, date, door.resultOn(context.profile, date)),
    about: `${door.about} ${dailyStakes(dailies, date)}`,
    open: () => door.open(context, date),
  };
}

/** One row for them all, which leads to a choice. */
function yesterdays(catalog: Catalog, unplayed: readonly Daily[]): Shortcut[] {
  const [first] = unplayed;
  if (!first) return [];
  const { context } = catalog;
  const { yesterday } = first.dailies;
  const about = `Play it for your streak. ${dailyStakes(first.dailies, yesterday)}`;
  const keepsStreak = unplayed.some(({ dailies }) => dailies.streak > 0);
  const nouns = capitalized(unplayed.map(({ dailies }) => dailies.game.noun).join(", "));
  const answers = unplayed.map(({ dailies, door }) => ({
    keys: [door.key],
    label: dailies.game.noun,
    run: () => catalog.visit(() => door.open(context, yesterday)),
  }));
  const open = (): Page => question(context.stage, "Yesterday's dailies", about, [...answers, CANCEL]);
  return [
    {
      key: "y",
      name: "Yesterday's",
      news: (keepsStreak ? accent : dim)(
        widthOf(nouns) > NEWS_WIDTH ? `All ${unplayed.length} dailies` : nouns,
      ),
      about,
      open,
    },
  ];
}

export function continuing(catalog: Catalog, path: string): Shortcut {
  const summary = tolerate(() => catalog.summaryOfSave(path));
  return {
    key: "c",
    name: "Continue",
    news: dim(shortened(summary?.what ?? "", NEWS_WIDTH)),
    about: summary ? summaryLine(summary) : describeFile(catalog, path),
    open: () => catalog.resume(path),
  };
}
