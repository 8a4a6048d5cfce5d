import { clamp } from "../../../../engine/numbers";
import { capitalized, minutesAndSeconds } from "../../../../engine/words";
import type { Figure } from "../../../../graphics/drawing";
import { FONT_HEIGHT } from "../../../../graphics/lettering";
import type { Area } from "../../../../graphics/viewport";
import { STANDARD_SIZE } from "../../../../terminal/events";
import { topBar, type Panel } from "../../../../ui/render/picture";
import { accent, bold, dim, padEnd, shortened, spread, tint } from "../../../../ui/render/text";
import { shownKeyOf } from "../../../../ui/stage/hints";
import type { Names } from "../../players";
import { levelsWon, type LevelResult, type Result } from "../../rules/match";
import type { Scene } from "../../rules/scene";
import { asRival, levelsOf, SIDES, type BySide, type Setup, type Side } from "../../rules/setup";
import { warmthOf } from "../art/paints";
import { letteringSprite } from "../art/sprites";
import { inColor, initialOf, placeText, resultText, scoreText, shownNames } from "../names";
import type { Viewpoint } from "../seat-context";
import { callLines, callPanel, shotMarks } from "./calls";
import type { RinkViewport } from "./rink-viewport";

const LAST_SECONDS = 10;
const COLUMN_WIDTH = 20;

/** All the words around the rink, and any that are called out over it. */
export function scoreboardPanels(
  scene: Scene,
  viewport: RinkViewport,
  viewpoint: Viewpoint,
  setup: Setup,
): Panel[] {
  const { size } = viewport;
  const panels = [
    topBar(size, statusLine(scene, viewpoint.names, setup, size.columns)),
    ...scoreLabels(viewport, scene, viewpoint.names),
    ...(asRival(setup.computer.top) ? [] : [progressColumn(viewport, scene, viewpoint, setup)]),
  ];
  const lines = callLines(scene, viewpoint.names);
  return lines.length > 0 ? [...panels, callPanel(viewport, scene.puck, lines)] : panels;
}

/** Each side's score in big digits, beside its half. */
export function scoreFigures(viewport: RinkViewport, score: BySide<number>): Figure[] {
  return SIDES.map((side) => {
    const { centre, top, height, scale } = digitsOf(viewport, side);
    return { x: centre, y: 2 * top + height, sprite: letteringSprite(String(score[side]), scale, side) };
  });
}

const middleRowOf = ({ ice }: RinkViewport): number => Math.round((ice.top + ice.height / 2) / 2);

/** In cells. */
function digitsOf(
  viewport: RinkViewport,
  side: Side,
): { centre: number; top: number; height: number; scale: number } {
  const scale = viewport.ice.left >= 36 && viewport.scale >= 1.75 ? 4 : 2;
  const height = (FONT_HEIGHT * scale) / 2;
  const gap = viewport.size.rows < STANDARD_SIZE.rows ? 2 : 3;
  const top = middleRowOf(viewport) + (side === viewport.near ? gap : -gap - height);
  return { centre: viewport.clip.left - (scale === 4 ? 17 : 11), top, height, scale };
}

/** The names and match point by the digits, and the heat and the last seconds between them. */
function scoreLabels(
  viewport: RinkViewport,
  { matchPoint, secondsLeft, phase, aim, heat, guarded, shootOut }: Scene,
  names: Names,
): Panel[] {
  const left = digitsOf(viewport, viewport.near).centre - COLUMN_WIDTH / 2;
  const label = (top: number, line: string): Panel => ({
    left,
    top,
    width: COLUMN_WIDTH,
    height: 1,
    lines: [line],
    align: "center",
  });
  const labels = SIDES.flatMap((side) => {
    const { top, height } = digitsOf(viewport, side);
    const gap = viewport.size.rows < STANDARD_SIZE.rows ? 0 : 1;
    const [above, below] = [top - 1 - gap, top + height + gap];
    const [outer, inner] = side === viewport.near ? [below, above] : [above, below];
    const waiting = aim?.side === side ? `${aim.isServe ? "Serve" : "Shoot"} in ${aim.secondsLeft}` : "";
    const soreSpot = guarded?.[side].at(-1);
    const guarding = soreSpot === undefined ? "" : dim(`× guards the ${placeText(soreSpot)}`);
    const usual = matchPoint.includes(side) ? bold(accent("MATCH POINT")) : waiting || guarding;
    const note = shootOut ? shotMarks(shootOut, side) : usual;
    return [
      label(outer, inColor(side, shortened(names[side].toUpperCase(), COLUMN_WIDTH))),
      label(inner, note),
    ];
  });
  const isClosing = secondsLeft <= LAST_SECONDS && (phase === "play" || phase === "goal");
  if (phase === "show") labels.push(label(middleRowOf(viewport) - 1, bold(accent("JUST FOR SHOW"))));
  else if (shootOut) labels.push(label(middleRowOf(viewport) - 1, bold(accent("SHOOT-OUT"))));
  else if (isClosing)
    labels.push(label(middleRowOf(viewport) - 1, bold(tint("bad", `▸ ${secondsLeft} s LEFT ◂`))));
  if (heat > 0) labels.push(label(middleRowOf(viewport), heatMeter(heat)));
  return labels;
}

function heatMeter(heat: number): string {
  const tone = warmthOf(heat) === "hot" ? "red" : "accent";
  return `${dim("Heat")} ${tint(tone, "█".repeat(heat))}${tint("faint", "·".repeat(10 - heat))}`;
}

function statusLine(
  { score, level, round, secondsLeft }: Scene,
  names: Names,
  setup: Setup,
  columns: number,
): string {
  const goals = scoreText(names, score);
  const time = minutesAndSeconds(secondsLeft);
  const clock = bold(secondsLeft <= LAST_SECONDS ? tint("bad", time) : time);
  const progress = `${capitalized(level)} · Round ${round} of ${setup.rounds} `;
  return spread(`${padEnd(` ${goals} `, columns / 2 - 2)}${clock}`, progress, columns);
}

/** The room to the right of the rink. */
export function sideColumnOf({ clip, ice, size }: RinkViewport): Area {
  const left = clip.left + clip.width + (size.columns < STANDARD_SIZE.columns ? 1 : 2);
  const top = Math.ceil(ice.top / 2);
  return { left, top, width: clamp(size.columns - left - 1, COLUMN_WIDTH, 36), height: size.rows - 1 - top };
}

function progressColumn(
  viewport: RinkViewport,
  scene: Scene,
  { names, keys }: Viewpoint,
  setup: Setup,
): Panel {
  const levels = levelsOf(setup).flatMap((level) => {
    const result = scene.results.find((each) => each.level === level);
    const name = padEnd(capitalized(level), 7);
    const marks = ` ${roundMarks(result, names, setup)}`;
    if (!result) return [dim(name), marks];
    const standing = result.winner
      ? resultText(result.winner, shownNames(names, COLUMN_WIDTH - 7))
      : accent("◂");
    return [`${name}${standing}`, marks];
  });
  const won = levelsWon(scene.results);
  const lines = [
    `${dim("Levels")} ${inColor("top", String(won.top))} - ${inColor("bottom", String(won.bottom))}`,
    "",
    ...levels,
    "",
    dim(`First to ${setup.goals}`),
    "",
    ...keys.map((action) => `${accent(padEnd(shownKeyOf(action), 8))} ${dim(action.label)}`),
  ];
  const { left, top, height: room } = sideColumnOf(viewport);
  const shown = (lines.length > room ? lines.filter((line) => line !== "") : lines).slice(0, room);
  return { left, top, width: COLUMN_WIDTH, height: shown.length, lines: shown };
}

/** Each round is marked with its winner's initial, so that colour is not needed. */
function roundMarks(result: LevelResult | undefined, names: Names, setup: Setup): string {
  const mark = (round: Result | undefined): string => {
    if (round === undefined) return tint("faint", "·");
    return round === "draw" ? "=" : inColor(round, initialOf(round, names));
  };
  return Array.from({ length: setup.rounds }, (_, index) => mark(result?.rounds[index])).join(" ");
}
