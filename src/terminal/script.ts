import { InstantClock } from "../engine/clock";
import { readPieces, type ByteSource } from "./lines";
import { SCRIPT_NAME, ScriptParser, type ScriptStep } from "./script-parser";
import { STANDARD_SIZE, type Abilities, type Host, type Show } from "./show";

/** A host with an instant clock and the plainest look, which is worked one step at a time. */
export class ScriptHost implements Host {
  readonly clock = new InstantClock();
  readonly size = STANDARD_SIZE;
  readonly abilities: Abilities = { colors: 0, unicode: false };
  ending: "left" | "interrupted" | null = null;

  /** Nothing is drawn until a script asks for the screen. */
  changed(): void {}

  finish(): void {
    this.ending ??= "left";
  }

  /** Returns what the step prints, if anything. */
  perform(show: Show, step: ScriptStep, json: boolean): string | null {
    switch (step.type) {
      case "state":
        return JSON.stringify(show.report());
      case "screen":
        return json ? JSON.stringify({ ...show.report(), screen: show.text() }) : show.text().join("\n");
      case "wait":
        this.clock.advance(step.milliseconds);
        return null;
      case "input":
        if (step.event.type === "key" && step.event.name === "ctrl+c") {
          show.rescue();
          this.ending = "interrupted";
        } else {
          show.handle(step.event);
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
export async function playScript(
  host: ScriptHost,
  show: Show,
  source: ByteSource,
  output: ScriptOutput,
): Promise<void> {
  const parser = new ScriptParser();
  const play = async (steps: Iterable<ScriptStep>): Promise<void> => {
    for (const step of steps) {
      const printed = host.perform(show, step, output.json);
      if (printed !== null) await output.print(printed);
      if (host.ending) return;
    }
  };
  for await (const pieces of readPieces(source, SCRIPT_NAME)) {
    await play(parser.take(pieces));
    if (host.ending) break;
  }
  if (!host.ending) await play(parser.end());
  await play([{ type: output.json ? "state" : "screen" }]);
}
