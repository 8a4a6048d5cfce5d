// The words around the rink, in the daily.
import { itemAt } from "../../../../engine/numbers";
import { topBar, type Panel } from "../../../../ui/render/picture";
import { accent, bold, dim, padEnd, spread, starsText, tint, wrap } from "../../../../ui/render/text";
import { totalText } from "../../progress/daily";
import type { Scene } from "../../rules/scene";
import type { Setup } from "../../rules/setup";
import { ROUTES, TRIES, type TrickStanding } from "../../rules/trick-shots/trick";
import { callPanel } from "../match/calls";
import type { RinkViewport } from "../match/rink-viewport";
import { sideColumnOf } from "../match/scoreboard";
import { ROUTE_WORDS, VERDICT_WORDS } from "./words";

export const LIST_WIDTH = 15;

/** A line for each of the five. */
export function trickList(stars: readonly number[], current?: number): string[] {
  return ROUTES.map((route, index) => {
    const name = padEnd(
      `${index === current ? "▸" : " "} ${index + 1} ${ROUTE_WORDS[route].name}`,
      LIST_WIDTH - TRIES,
    );
    const earned = stars[index];
    if (earned !== undefined) return name + starsText(earned);
    return index === current ? bold(accent(name)) : tint("faint", name);
  });
}

/** `stakes` says whether it counts. */
export function trickPanels(
  { puck }: Scene,
  standing: TrickStanding,
  viewport: RinkViewport,
  setup: Setup,
  stakes: string,
): Panel[] {
  const { index, misses, stars, verdict } = standing;
  const { size, clip } = viewport;
  const column = sideColumnOf(viewport);
  const { name, hint } = ROUTE_WORDS[itemAt(ROUTES, index)];
  const left = TRIES - misses;
  const tries = `${left} ${left === 1 ? "try" : "tries"} left`;
  const notes = [
    bold(accent(name)),
    ...wrap(hint, column.width),
    "",
    verdict === "goal" ? starsText(left) : tries,
    "",
    ...wrap(stakes, column.width).map(dim),
  ];
  const list = [...trickList(stars, index), "", dim(`  ${totalText(stars)} stars`)];
  const call = verdict && verdict !== "goal" && VERDICT_WORDS[verdict];
  return [
    topBar(
      size,
      spread(
        ` ${bold("Trick shots")} · ${setup.daily?.date}`,
        `Shot ${index + 1} of ${ROUTES.length} `,
        size.columns,
      ),
    ),
    {
      left: clip.left - LIST_WIDTH - 3,
      top: column.top,
      width: LIST_WIDTH,
      height: list.length,
      lines: list,
    },
    { ...column, height: Math.min(column.height, notes.length), lines: notes },
    // Over the near half, to leave in view where it ended.
    ...(call
      ? [
          callPanel(viewport, { x: puck.x, y: 0 }, [
            bold(call.call),
            dim(left > 0 ? call.advice : "No tries left"),
          ]),
        ]
      : []),
  ];
}
