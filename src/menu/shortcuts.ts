import { tolerate } from "../engine/refusal";
import { dim, shortened } from "../ui/render/text";
import type { Shortcut } from "../ui/stage/game-module";
import type { Catalog } from "./catalog";
import { describeFile, summaryLine } from "./files-page";
import { PrizesPage, prizeTally } from "./prizes-page";

const NEWS_WIDTH = 22;

/** The games' own, then the game that was left, if any, and the prizes. */
export function shortcutsIn(catalog: Catalog, latestSave: string | undefined): Shortcut[] {
  return [
    ...catalog.games.flatMap((game) => game.shortcuts?.(catalog.context) ?? []),
    ...(latestSave ? [continuing(catalog, latestSave)] : []),
    {
      key: "p",
      name: "Your prizes",
      news: dim(prizeTally(catalog)),
      about: "What you have won at the three games, and what wins the rest.",
      open: () => new PrizesPage(catalog),
    },
  ];
}

function continuing(catalog: Catalog, path: string): Shortcut {
  const summary = tolerate(() => catalog.summaryOfSave(path));
  return {
    key: "c",
    name: "Continue",
    news: dim(shortened(summary?.what ?? "", NEWS_WIDTH)),
    about: summary ? summaryLine(summary) : describeFile(catalog, path),
    open: () => catalog.resume(path),
  };
}
