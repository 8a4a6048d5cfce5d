import type { Figure } from "../../../../graphics/drawing";
import type { Area } from "../../../../graphics/viewport";
import type { Panel } from "../../../../ui/render/picture";
import { dim, tint, wrap } from "../../../../ui/render/text";
import { styleOf } from "../../rules/rivals";
import type { Scene } from "../../rules/scene";
import type { Rival, Setup, Side } from "../../rules/setup";
import { signatureOf } from "../../rules/signatures/signature";
import { fatigueAfter } from "../../rules/tactician/fatigue";
import { placeText } from "../names";
import { CHARACTERS } from "./characters";
import { PORTRAIT, portraitAt, type Mood } from "./portraits";
import { signatureText } from "./signature-words";

/** A face stays changed for this long after a goal. */
const REACTION_TICKS = 150;
const PANTING = 0.6;

/** The rival beside the rink: a face that follows the match, and the last thing that they said. */
export class RivalCorner {
  private goal: { scorer: Side; number: number; age: number } | null = null;
  private fatigue = 0;
  private lastX: number | null = null;
  /** Where they were last beaten, if they learn. */
  private soreSpot: number | undefined;

  constructor(
    readonly rival: Rival,
    private readonly setup: Setup,
  ) {}

  get mood(): Mood {
    if (this.goal && this.goal.age < REACTION_TICKS) return this.goal.scorer === "top" ? "glad" : "sore";
    return this.fatigue > PANTING ? "tired" : "calm";
  }

  get remark(): string {
    const { goal, soreSpot } = this;
    const { greeting, scoring, conceding, learning } = CHARACTERS[this.rival];
    if (!goal) return greeting;
    const lines = goal.scorer === "top" ? scoring : conceding;
    const line = lines[(goal.number - 1) % lines.length] ?? "";
    return goal.scorer === "top" || soreSpot === undefined || !learning
      ? line
      : `${line} ${learning(placeText(soreSpot))}`;
  }

  advance({ phase, hero, score, sliders, guarded }: Scene, ticks: number): void {
    this.soreSpot = guarded?.top.at(-1);
    if (phase === "goal" && hero) this.goal = { scorer: hero, number: score[hero], age: 0 };
    else if (this.goal) this.goal.age += ticks;
    const { x } = sliders.top;
    if (styleOf(this.rival, this.setup.rules).tires > 0)
      this.fatigue = fatigueAfter(this.fatigue, x - (this.lastX ?? x), ticks);
    this.lastX = x;
  }

  /** A lesson takes the place of the remark, as their signature does until a goal. `foot` goes under it, if there is room. */
  draw(area: Area, taught: string, foot: readonly string[]): { figure: Figure; panel: Panel } {
    const signature = signatureOf(this.setup);
    const lesson = signature && !this.goal ? signatureText(signature) : taught;
    const scale = area.width >= 2 * PORTRAIT.width && area.height >= 4 * PORTRAIT.height ? 2 : 1;
    const left = area.left + Math.floor((area.width - PORTRAIT.width * scale) / 2);
    const top = area.top + PORTRAIT.height * scale + 1;
    const height = area.top + area.height - top;
    const speech = wrap(lesson || this.remark, area.width).map((line) =>
      tint(lesson ? "accent" : "text", line),
    );
    const gap = height - speech.length - foot.length;
    const lines =
      gap > 0 ? [...speech, ...Array<string>(gap).fill(""), ...foot.map(dim)] : speech.slice(0, height);
    return {
      figure: portraitAt({ left, top: area.top, scale }, this.rival, this.mood),
      panel: { ...area, top, height, lines, align: "center" },
    };
  }
}
