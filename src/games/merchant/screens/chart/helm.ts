import { isDeepStrictEqual } from "node:util";
import { clamp, cycle, distance, itemAt, type Point } from "../../../../engine/numbers";
import { counted, signed } from "../../../../engine/words";
import { accent, asManyAsFit, bold, dim, tint } from "../../../../ui/render/text";
import { dayAt } from "../../rules/calendar";
import { rigOf } from "../../rules/port/shipyard";
import { optionsOf } from "../../rules/rule-sets";
import { plot, type Goal } from "../../rules/sea/course";
import { seaDistance } from "../../rules/sea/survey";
import { daysToSail } from "../../rules/sea/ways";
import { cargoCost, ownUnits, type Voyage } from "../../rules/voyage";
import { namesOf, type Port, seasonDay } from "../../rules/world";
import { proceedsByPort } from "../prospects";
import type { Attention } from "../voyage-view";
import type { ChartViewport } from "./chart-viewport";

/** The marker on the chart, which the mouse and the keys both move. */
export class Helm {
  marker: Goal | null = null;
  /** The order that Tab is going through. It is fixed while the tabbing lasts, though the ship moves. */
  private tour: number[] | null = null;

  /** The land that has been asked for once. */
  private doubted: Goal | null = null;

  constructor(private readonly home: Port) {}

  point(goal: Goal | null): void {
    if (!isDeepStrictEqual(goal, this.doubted)) this.doubted = null;
    this.marker = goal;
    this.tour = null;
  }

  /** Where to sail, when the marker is chosen. With a fair helm, land has to be chosen twice running. */
  choose({ setup, ship }: Voyage): Goal | null {
    const { marker, doubted } = this;
    const isFatal = marker && optionsOf(setup).fairHelm && plot(setup, ship, marker)?.aground;
    this.doubted = isFatal && !doubted ? marker : null;
    return this.doubted ? null : marker;
  }

  nudge(step: Point, viewport: ChartViewport, ship: Point): void {
    const { column, row } = viewport.cellOfGoal(this.marker ?? ship);
    const { left, top, width, height } = viewport.area;
    const [across, down] = [Math.ceil(viewport.scale), Math.ceil(viewport.scale / 2)];
    const next = {
      column: clamp(column + step.x * across, left, left + width - 1),
      row: clamp(row + step.y * down, top, top + height - 1),
    };
    // A port's name would pull the marker back to the port at every step.
    this.point(viewport.goalAt(next, false));
  }

  /** Steps through the ports, nearest first, with the one that the ship is at left to last. With a fair helm, those that want what is aboard lead, and at first the home port. */
  tab(steps: number, { setup, ship, port, clearing, cargo, contracts, portCalls }: Voyage): void {
    const { chart, ports } = setup.world;
    const gap = (index: number): number =>
      index === (port ?? clearing) ? Number.MAX_VALUE : seaDistance(chart, ship, itemAt(ports, index));
    const isAwaited = (index: number): boolean =>
      optionsOf(setup).fairHelm &&
      index !== (port ?? clearing) &&
      ((portCalls === 0 && ports[index] === this.home) ||
        contracts.some(({ to }) => to === index) ||
        itemAt(ports, index).wants.some((good) => itemAt(cargo, good).units > 0));
    const current = this.tour && this.marker && "port" in this.marker ? this.marker.port : null;
    const tour =
      this.tour ??
      ports
        .map((_, index) => index)
        .sort((a, b) => Number(isAwaited(b)) - Number(isAwaited(a)) || gap(a) - gap(b));
    this.marker = {
      port: current === null ? (tour.at(steps > 0 ? 0 : -1) ?? 0) : cycle(tour, current, steps),
    };
    this.tour = tour;
    this.doubted = null;
  }

  attention(voyage: Voyage, columns: number, marker: Goal | null): Attention {
    const { world } = voyage.setup;
    if (voyage.ending) return { marker: null, preview: null, caption: "" };
    const preview = marker && plot(voyage.setup, voyage.ship, marker);
    const advice = voyage.interrupted
      ? "r takes up your course again."
      : "Click where to sail, or Tab to a port and Enter.";
    const shown = preview ?? voyage.course;
    if (!shown) return { marker, preview, caption: voyage.port === null ? dim(`Hove to. ${advice}`) : "" };

    const days = counted(
      Math.max(
        1,
        Math.round(
          daysToSail(voyage.ship, shown.turns, seasonDay(world, dayAt(voyage.ticks)), rigOf(voyage)),
        ),
      ),
      "day",
    );
    const port = "port" in shown.goal ? world.ports[shown.goal.port] : undefined;
    if (!port) {
      const isHere = distance(voyage.ship, shown.turns[0] ?? voyage.ship) === 0;
      const caption = shown.aground
        ? bold(
            tint(
              "bad",
              `Runs AGROUND in ${days}${this.doubted ? ". Choose it again to wreck the ship." : ""}`,
            ),
          )
        : dim(isHere ? "Hove to." : `Open sea, ${days}`);
      return { marker, preview, caption };
    }
    const names = (goods: number[]): string => namesOf(world, goods).join(", ");
    const proceeds = itemAt(proceedsByPort(voyage), world.ports.indexOf(port));
    const gain = ownUnits(voyage) > 0 ? [`your cargo maybe ${signed(proceeds - cargoCost(voyage))}`] : [];
    const trade = port.isClosed
      ? [days, "closed to trade"]
      : [days, `wants ${names(port.wants)}`, ...gain, `sells ${names(port.exports)}`];
    return {
      marker,
      preview,
      caption: `${bold(accent(port.name))} ${asManyAsFit(trade, "; ", columns - port.name.length - 1)}`,
    };
  }
}
