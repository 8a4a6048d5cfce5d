import { lowest, sum } from "../../../../engine/numbers";
import { type Area, contains } from "../../../../graphics/viewport";
import { ChartViewport } from "../chart/chart-viewport";

/** In cells: what is kept clear round a harbour, for its name and the marker. */
const MARGIN = { across: 3, down: 1 };

/**
 * Where a panel of this height hides the fewest of `ports`, and never the chosen one if that can be helped.
 * The foot of its usual frame comes first, so that the tabs seldom move.
 */
export function clearFrame(
  viewport: ChartViewport,
  usual: Area,
  height: number,
  ports: readonly number[],
  chosen?: number,
): Area {
  const { width } = usual;
  const room = viewport.size.columns - width;
  // The chart's top row has the goals.
  const tops = [usual.top + usual.height - height, viewport.area.top + 1];
  const frames = [usual.left, room - usual.left, room >> 1].flatMap((left) =>
    tops.map((top) => ({ left, top, width, height })),
  );
  const hides = (frame: Area, port: number): boolean => {
    const { column, row } = viewport.cellOfGoal({ port });
    const { across, down } = MARGIN;
    return contains(
      {
        left: frame.left - across,
        top: frame.top - down,
        width: width + 2 * across,
        height: height + 2 * down,
      },
      column,
      row,
    );
  };
  const harm = (frame: Area): number =>
    sum(ports.map((port) => (!hides(frame, port) ? 0 : port === chosen ? ports.length : 1)));
  return lowest(frames, harm) ?? usual;
}
