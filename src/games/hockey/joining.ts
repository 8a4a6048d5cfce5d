// What lets a guest run the rules too.
import { clamp } from "../../engine/numbers";
import type { JoinableGame } from "../../table/joining/joinable";
import { MatchEasing } from "./easing";
import type { Hockey } from "./rules/game";
import { isSteering, REQUESTS, type MatchCommand, type Request } from "./rules/match";
import { RINK } from "./rules/physics/rink";
import { DIRECTIONS, PUSHES } from "./rules/physics/slider";
import { SIDES } from "./rules/setup";
import { tableHockey } from "./seats";

const KEY_COMMANDS = SIDES.flatMap((side) =>
  PUSHES.flatMap((type) => DIRECTIONS.map((direction) => ({ type, side, direction }))),
);

/** The codes after the keys' are the points that can be chased: each side's, row by row, in tenths of a unit. */
const [COLUMNS, ROWS] = [10 * RINK.width + 1, 10 * RINK.height + 1];

/** Requests came later, so they have the codes after those. */
const FIRST_REQUEST = KEY_COMMANDS.length + SIDES.length * ROWS * COLUMNS;
const REQUEST_COMMANDS: readonly Request[] = REQUESTS.flatMap((type) =>
  SIDES.map((side) => ({ type, side })),
);

function encode(command: MatchCommand): number {
  const isAlike = ({ type, side }: MatchCommand): boolean => type === command.type && side === command.side;
  if (!isSteering(command)) return FIRST_REQUEST + REQUEST_COMMANDS.findIndex(isAlike);
  if (command.type !== "chase")
    return KEY_COMMANDS.findIndex((key) => isAlike(key) && key.direction === command.direction);
  const column = clamp(Math.round(10 * command.x), 0, COLUMNS - 1);
  const row = clamp(Math.round(10 * command.y), 0, ROWS - 1);
  return KEY_COMMANDS.length + (SIDES.indexOf(command.side) * ROWS + row) * COLUMNS + column;
}

function decode(code: number): MatchCommand | undefined {
  if (code >= FIRST_REQUEST) return REQUEST_COMMANDS[code - FIRST_REQUEST];
  const point = code - KEY_COMMANDS.length;
  if (point < 0) return KEY_COMMANDS[code];
  const line = Math.floor(point / COLUMNS);
  const side = SIDES[Math.floor(line / ROWS)];
  return side && { type: "chase", side, x: (point % COLUMNS) / 10, y: (line % ROWS) / 10 };
}

export const joinableHockey: JoinableGame<Hockey> = {
  ...tableHockey,
  hasRoomForGuest: ({ computer, daily }) => !computer.top && !computer.bottom && !daily,
  encode,
  decode,
  suspense: (before, { sliders }) => ({ ...before, sliders }),
  newEasing: () => new MatchEasing(),
};
