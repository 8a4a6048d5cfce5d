import { InstantClock } from "../engine/clock";
import { readPieces, type ByteSource } from "./lines";
import { SCRIPT_NAME, ScriptParser, type ScriptStep } from "./script-parser";
import { STANDARD_SIZE, type OpenShow, type Show } from "./show";

/** Runs a show on an instant clock, in the plainest look, one step at a time. */
export class ScriptedShow {
  readonly clock = new InstantClock();
  readonly show: Show;
  ending: "left" | "interrupted" | null = null;

  constructor(open: OpenShow) {
    this.show = open({
      clock: this.clock,
      size: STANDARD_SIZE,
      abilities: { colors: 0, unicode: false },
      changed: () => undefined,
      finish: () => (this.ending ??= "left"),
    });
  }

  /** Returns what the step prints, if anything. */
  perform(step: ScriptStep, json: boolean): string | null {
    switch (step.type) {
      case "state":
        return JSON.stringify(this.show.report());
      case "screen":
        return json ? JSON.stringify({ ...this.show.report(), screen: this.show.text() }) : this.show.text().join("\n");
      case "wait":
        this.clock.advance(step.milliseconds);
        return null;
      case "input":
        if (step.event.type === "key" && step.event.name === "ctrl+c") {
          this.show.rescue();
          this.ending = "interrupted";
        } else {
          this.show.handle(step.event);
        }
        return null;
    }
  }
}

export interface ScriptOutput {
  json: boolean;
  /** Resolves when the reader is ready for more. */
  print(text: string): Promise<void> | void;
}

/** Plays a script to its end, or to the show's, and then prints the last screen or state. */
export async function playScript(scripted: ScriptedShow, source: ByteSource, output: ScriptOutput): Promise<void> {
  const parser = new ScriptParser();
  reading: for await (const pieces of readPieces(source, SCRIPT_NAME)) {
    for (const piece of pieces) {
      for (const step of parser.take(piece)) {
        const printed = scripted.perform(step, output.json);
        if (printed !== null) await output.print(printed);
        if (scripted.ending) break reading;
      }
    }
  }
  parser.end();
  await output.print(scripted.perform({ type: output.json ? "state" : "screen" }, output.json) ?? "");
}
