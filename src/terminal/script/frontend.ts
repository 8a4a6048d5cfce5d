import { InstantClock } from "../../engine/clock";
import { Refusal, tolerate } from "../../engine/refusal";
import type { Abilities, App, Frontend } from "../app";
import { STANDARD_SIZE } from "../events";
import { Checks, FailedCheck, type SchemaOf } from "./checks";
import { atLine, type ScriptStep } from "./parser";
import { parseCount, type Step } from "./steps";

interface ScriptOptions {
  json?: boolean;
  warn?(message: string): void;
  /** Without it, a check knows only the fields that the state has at the time. */
  schemaOf?: SchemaOf;
}

/** A frontend with an instant clock and the plainest look, which is worked one step at a time. */
export class ScriptFrontend implements Frontend {
  size = STANDARD_SIZE;
  readonly abilities: Abilities = { colors: 0, unicode: false };
  readonly reportsReleases = false;
  ending: "left" | "interrupted" | null = null;
  private line = 1;
  /** Where the wheel turns: in the middle, until the mouse is moved. */
  private mouse: { column: number; row: number } | null = null;

  constructor(
    readonly clock = new InstantClock(),
    private readonly options: ScriptOptions = {},
  ) {}

  /** Nothing is drawn until a script asks for the screen. */
  changed(): void {}

  warn(message: string): void {
    this.options.warn?.(message);
  }

  cameTooSoon(input: string, waitMs: number): void {
    const advice = `put "wait ${waitMs}ms" before it`;
    this.warn(atLine(this.line, `${input} was ignored, because the screen had only just changed; ${advice}`));
  }

  finish(): void {
    this.ending ??= "left";
  }

  interrupt(app: App): void {
    app.rescue();
    this.ending = "interrupted";
  }

  /** Returns what the step prints, if anything. */
  perform(app: App, step: ScriptStep): string | null {
    this.line = step.line;
    const refuse = (cause: string): never => {
      throw new Refusal(atLine(step.line, cause));
    };
    if (step.type === "mistake") return refuse(step.cause);
    if (step.type === "screen" || step.type === "state") return this.show(app, step.type);
    tolerate(() => this.carryOut(app, step), refuse);
    return null;
  }

  show(app: App, what: "screen" | "state" = this.options.json ? "state" : "screen"): string {
    if (what === "state") return JSON.stringify(app.report());
    return this.options.json
      ? JSON.stringify({ ...app.report(), screen: app.text() })
      : app.text().join("\n");
  }

  private carryOut(app: App, step: Step): void {
    const { columns, rows } = this.size;
    switch (step.type) {
      case "wait":
        return this.clock.advance(step.milliseconds);
      case "key":
        return step.key.name === "ctrl+c" ? this.interrupt(app) : app.handle(step.key);
      case "click":
      case "hover":
        this.mouse = {
          column: parseCount(String(step.column), "the column", columns) - 1,
          row: parseCount(String(step.row), "the row", rows) - 1,
        };
        return app.handle({
          type: "pointer",
          action: step.type === "click" ? "click" : "move",
          ...this.mouse,
        });
      case "wheel": {
        const mouse = this.mouse ?? { column: Math.floor(columns / 2), row: Math.floor(rows / 2) };
        return app.handle({ type: "pointer", action: step.action, ...mouse });
      }
      case "size":
        [this.size, this.mouse] = [step.size, null];
        return app.handle({ type: "resize", size: step.size });
      case "expect":
      case "until": {
        const checks = new Checks(app, this.options.schemaOf ?? (() => ({})));
        const waits = step.type === "until" && !this.ending;
        const failure = waits ? checks.until(step.condition, this.clock) : checks.expect(step.condition);
        if (failure !== null) throw new FailedCheck([atLine(this.line, failure), ...app.text()].join("\n"));
        const doubt = checks.doubtAbout(step.condition);
        if (doubt !== null) this.warn(atLine(this.line, doubt));
      }
    }
  }
}
