import { clamp, itemAt } from "./numbers";

const KEPT = 5;
const LONGEST_MS = 9999;

/** The latest round trips of one link. */
export class RoundTrips {
  /** Their median, so that one late packet does not move it. Null before the first. */
  ping: number | null = null;
  private trips: number[] = [];

  note(milliseconds: number): void {
    this.trips = [...this.trips, clamp(Math.round(milliseconds), 0, LONGEST_MS)].slice(-KEPT);
    this.ping = itemAt(
      this.trips.toSorted((a, b) => a - b),
      (this.trips.length - 1) >> 1,
    );
  }
}
