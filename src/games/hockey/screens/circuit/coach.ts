import type { Match } from "../../rules/match";
import { TICKS_PER_SECOND } from "../../rules/physics/rink";
import type { Direction } from "../../rules/physics/slider";
import type { Touch } from "../../rules/rally";
import { RIVALS, type Setup } from "../../rules/setup";

/** A lesson stays up long enough to read, and makes way for the next even if it is never managed. */
const LESSON_TICKS = { least: 4 * TICKS_PER_SECOND, most: 16 * TICKS_PER_SECOND };

type Keys = Record<Direction, string>;

interface Lesson {
  /** Any of these passes it. */
  touches: readonly Touch[];
  text(keys: Keys): string;
}

const LESSONS: readonly Lesson[] = [
  {
    touches: ["block", "angled", "drive", "cushion"],
    text: ({ left, right }) => `MOVE with ${left} ${right} or the mouse, and get in the puck's way.`,
  },
  { touches: ["angled"], text: () => "AIM: meet it with the end of your slider, and it goes that way." },
  { touches: ["drive"], text: ({ up }) => `DRIVE: tap ${up} just before it lands, for a fast one.` },
  {
    touches: ["cushion"],
    text: ({ down }) => `CUSHION: tap ${down} just before it lands. Leave room behind you!`,
  },
  {
    touches: ["aimed"],
    text: ({ left, right, up }) => `When it lies still, line up with ${left} ${right} and strike with ${up}.`,
  },
];

/** Such a terminal waits half a second before it repeats a key, so holding one looks broken. */
const TAPPING: Lesson = {
  touches: ["block", "angled", "drive", "cushion"],
  text: ({ left, right }) =>
    `TAP ${left} ${right} to move: each tap is a step, and quick taps add up. Holding is slow here. Get in the puck's way!`,
};

export const isTeaching = ({ computer }: Setup): boolean => computer.top === RIVALS[0];

/** Teaches the bottom player one stroke at a time, and moves on when they have played it. */
export class Coach {
  private index = 0;
  private ticks = 0;
  private isPassed = false;
  private wasPassed = false;

  constructor(
    private readonly keys: Keys,
    private readonly reportsReleases: () => boolean,
  ) {}

  /** Empty once all are over. */
  get lesson(): string {
    const text = this.current?.text(this.keys);
    return text ? `${this.wasPassed ? "Good! " : ""}${text}` : "";
  }

  watch({ rally, phase }: Match): void {
    const lesson = this.current;
    if (!lesson || phase.type === "countdown" || phase.type === "ready") return;
    const isOwnHit = rally.lastStriker === "bottom" && rally.ticksSinceHit === 0;
    this.isPassed ||= isOwnHit && lesson.touches.some((touch) => touch === rally.lastTouch);
    if (++this.ticks < (this.isPassed ? LESSON_TICKS.least : LESSON_TICKS.most)) return;
    this.index++;
    this.ticks = 0;
    this.wasPassed = this.isPassed;
    this.isPassed = false;
  }

  /** A terminal may say what it reports only after the match has been set up. */
  private get current(): Lesson | undefined {
    return this.index === 0 && !this.reportsReleases() ? TAPPING : LESSONS[this.index];
  }
}
