import type { Key } from "../../../../terminal/events";
import { axisOf, type Command, type Direction } from "../../rules/physics/slider";
import { bySide, opponentOf, SIDES, type Side } from "../../rules/setup";

/** Keys repeat faster than this, and nobody taps so fast. */
const REPEAT_GAP_MS = 95;
/** Nothing repeats this fast: these are separate taps that arrived together. */
const BURST_GAP_MS = 4;
/** Two keys that go down this close together are meant as a diagonal. */
const CHORD_GAP_MS = 50;
/** Terminals wait at least this long before they repeat a key. */
const REPEAT_DELAY_MS = 200;

/** One player's keys. */
interface Hand {
  /** In the order in which they went down. Two keys may mean the same direction. */
  held: { key: string; direction: Direction }[];
  last: { direction: Direction; time: number; repeating: boolean } | null;
  /** The other key of a diagonal, which a terminal does not repeat. */
  partner: Direction | null;
  coasting: Direction[];
}

const idleHand = (): Hand => ({ held: [], last: null, partner: null, coasting: [] });

/**
 * Works out what the players' hands are doing. That is easy where releases are reported. Elsewhere a terminal
 * repeats only the last key pressed, so the timing of taps has to tell.
 */
export class Steering {
  private hands = bySide(idleHand);

  constructor(private readonly send: (command: Command) => void) {}

  key({ name, action }: Key, side: Side, direction: Direction, now: number): void {
    const hand = this.hands[side];
    if (action === "tap") return this.tap(side, direction, now);
    if (action === "repeat" && hand.held.some(({ key }) => key === name)) return;

    hand.held = hand.held.filter(({ key }) => key !== name);
    if (action !== "release") hand.held.push({ key: name, direction });
    const winner = hand.held.findLast((held) => axisOf(held.direction) === axisOf(direction));
    if (winner?.direction !== direction) this.send({ type: "release", side, direction });
    if (winner) this.send({ type: "hold", side, direction: winner.direction });
  }

  /** Lets go of everything, since releases are not heard in a pause. */
  letGo(): void {
    for (const side of SIDES) {
      const { held, coasting } = this.hands[side];
      for (const direction of [...held.map((key) => key.direction), ...coasting]) {
        this.send({ type: "release", side, direction });
      }
    }
    this.hands = bySide(idleHand);
  }

  private tap(side: Side, direction: Direction, now: number): void {
    this.carryOnIfCutOff(opponentOf(side), now);
    const hand = this.hands[side];
    for (const coasting of hand.coasting.splice(0)) this.send({ type: "release", side, direction: coasting });

    const { last } = hand;
    const gap = last ? now - last.time : Infinity;
    const sameKey = last?.direction === direction;
    const repeating = sameKey && gap <= REPEAT_GAP_MS && (gap > BURST_GAP_MS || last.repeating);
    if (last && !sameKey) {
      const isChord = gap <= CHORD_GAP_MS && !last.repeating && axisOf(last.direction) !== axisOf(direction);
      hand.partner = isChord ? last.direction : null;
    } else if (!repeating && (last?.repeating || gap < REPEAT_DELAY_MS)) {
      hand.partner = null;
    }

    hand.last = { direction, time: now, repeating };
    this.send({ type: repeating ? "repeat" : "tap", side, direction });
    if (repeating && hand.partner) this.send({ type: "repeat", side, direction: hand.partner });
  }

  /** The other player's key has silenced this player's, which is probably still down. */
  private carryOnIfCutOff(side: Side, now: number): void {
    const hand = this.hands[side];
    if (!hand.last?.repeating || now - hand.last.time > REPEAT_GAP_MS) return;
    hand.coasting = hand.partner ? [hand.last.direction, hand.partner] : [hand.last.direction];
    hand.last = null;
    hand.partner = null;
    for (const direction of hand.coasting) this.send({ type: "coast", side, direction });
  }
}
