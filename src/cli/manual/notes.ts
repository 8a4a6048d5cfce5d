// What commander's definitions have no place for, and the man page and the shells' completion need.
import type { Argument, Command, Option } from "commander";

/** A command line, and what it does. */
type Example = readonly [line: string, does: string];

const examples = new WeakMap<Command, readonly Example[]>();
const suggestions = new WeakMap<object, () => readonly string[]>();

export function withExamples(command: Command, list: readonly Example[]): Command {
  examples.set(command, list);
  return command.addHelpText(
    "after",
    ["", "Examples:", ...list.map(([line, does]) => `  ${line}\n      ${does}`)].join("\n"),
  );
}

export const examplesOf = (command: Command): readonly Example[] => examples.get(command) ?? [];

/** The same parser, with the words that Tab offers for it. commander's own choices would refuse `Easy`. */
export function suggesting<Value>(
  words: () => readonly string[],
  parse: (text: string) => Value,
): (text: string) => Value {
  const parser = (text: string): Value => parse(text);
  suggestions.set(parser, words);
  return parser;
}

export const suggestionsFor = ({ parseArg }: Option | Argument): readonly string[] =>
  (parseArg && suggestions.get(parseArg)?.()) ?? [];
