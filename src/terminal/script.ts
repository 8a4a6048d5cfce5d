import { InstantClock } from "../engine/clock";
import type { Abilities, App, Frontend } from "./app";
import { STANDARD_SIZE } from "./events";
import { readPieces, type ByteSource } from "./lines";
import { SCRIPT_NAME, ScriptParser, type ScriptStep } from "./script-parser";

/** A frontend with an instant clock and the plainest look, which is worked one step at a time. */
export class ScriptFrontend implements Frontend {
  readonly size = STANDARD_SIZE;
  readonly abilities: Abilities = { colors: 0, unicode: false };
  readonly reportsReleases = false;
  ending: "left" | "interrupted" | null = null;

  constructor(
    readonly clock = new InstantClock(),
    readonly warn?: (message: string) => void,
  ) {}

  /** Nothing is drawn until a script asks for the screen. */
  changed(): void {}

  finish(): void {
    this.ending ??= "left";
  }

  interrupt(app: App): void {
    app.rescue();
    this.ending = "interrupted";
  }

  /** Returns what the step prints, if anything. */
  perform(app: App, step: ScriptStep, json: boolean): string | null {
    switch (step.type) {
      case "state":
        return JSON.stringify(app.report());
      case "screen":
        return json ? JSON.stringify({ ...app.report(), screen: app.text() }) : app.text().join("\n");
      case "wait":
        this.clock.advance(step.milliseconds);
        return null;
      case "input":
        if (step.event.type === "key" && step.event.name === "ctrl+c") this.interrupt(app);
        else app.handle(step.event);
        return null;
    }
  }
}

export interface ScriptOutput {
  json: boolean;
  /** Resolves when the reader is ready for more. */
  print(text: string): Promise<void> | void;
}

/** Plays a script to its end, or to the app's, and then prints the last screen or state. */
export async function playScript(
  frontend: ScriptFrontend,
  app: App,
  source: ByteSource,
  output: ScriptOutput,
): Promise<void> {
  const parser = new ScriptParser();
  const play = async (steps: Iterable<ScriptStep>): Promise<void> => {
    for (const step of steps) {
      const printed = frontend.perform(app, step, output.json);
      if (printed !== null) await output.print(printed);
      if (frontend.ending) return;
    }
  };
  for await (const pieces of readPieces(source, SCRIPT_NAME)) {
    await play(parser.take(pieces));
    if (frontend.ending) break;
  }
  if (!frontend.ending) await play(parser.end());
  await play([{ type: output.json ? "state" : "screen" }]);
}
