// Tab in a shell. Each shell's script only asks `carnival complete`, so one that was installed never goes stale.
import type { Argument, Command, Option } from "commander";
import { suggestionsFor } from "./notes";

/** The first line of an answer: which paths the shell should offer as well. */
type Paths = "files" | "folders" | "nothing";

interface Offer {
  word: string;
  about?: string;
}

interface Offers {
  paths: Paths;
  offers: Offer[];
}

/** How far a line has got. */
interface Place {
  command: Command;
  given: Option[];
  operands: number;
  /** The option before the cursor, if it takes a value. */
  open: Option | undefined;
}

/** By what the help calls a value. */
const PATHS: Record<string, Paths | undefined> = {
  file: "files",
  replay: "files",
  out: "files",
  dir: "folders",
  "new-dir": "folders",
};

export const SCRIPTS = {
  bash: `_carnival() {
  local typed=\${COMP_WORDS[COMP_CWORD]#=} line paths
  COMPREPLY=()
  {
    read -r paths
    while IFS= read -r line; do COMPREPLY+=("\${line%%$'\\t'*}"); done
  } < <("\${COMP_WORDS[0]}" complete -- "\${COMP_WORDS[@]:1:COMP_CWORD-1}" "$typed" 2>/dev/null)
  case $paths in files) paths=-f ;; folders) paths=-d ;; *) return ;; esac
  compopt -o filenames 2>/dev/null
  while IFS= read -r line; do COMPREPLY+=("$line"); done < <(compgen "$paths" -- "$typed")
}
complete -F _carnival carnival`,
  zsh: `#compdef carnival
_carnival() {
  local -a answer offers
  answer=("\${(@f)$("$words[1]" complete -- "\${(@Q)words[2,CURRENT]}" 2>/dev/null)}")
  offers=("\${(@)\${(@)answer[2,-1]//:/\\\\:}/$'\\t'/:}")
  _describe carnival offers
  compset -P '--*='
  case $answer[1] in files) _files ;; folders) _files -/ ;; esac
}
if [[ $funcstack[1] == _carnival ]]; then _carnival "$@"; else compdef _carnival carnival; fi`,
  fish: `function __carnival
  set -l words (commandline -opc)
  set -l typed (commandline -ct | string unescape)
  set -l answer ($words[1] complete -- $words[2..] "$typed" 2>/dev/null)
  string join \\n -- $answer[2..]
  switch "$answer[1]"
    case files
      __fish_complete_path "$typed"
    case folders
      __fish_complete_directories "$typed"
  end
end
complete -c carnival -f -a '(__carnival)'`,
};

/** `words` are those after `carnival`, and the last is the one being typed. */
export function completionOf(program: Command, words: readonly string[]): string {
  const typed = words.at(-1) ?? "";
  const { paths, offers } = offersAt(placeAfter(program, words.slice(0, -1)), typed);
  const lines = offers
    .filter(({ word }) => word.startsWith(typed))
    .map(({ word, about }) => (about ? `${word}\t${about}` : word));
  return [paths, ...lines].join("\n");
}

const optionsOf = (command: Command): Option[] => command.createHelp().visibleOptions(command);
const optionNamed = (command: Command, word: string): Option | undefined =>
  optionsOf(command).find(({ long }) => long === word.split("=")[0]);

function placeAfter(program: Command, words: readonly string[]): Place {
  let place: Place = { command: program, given: [], operands: 0, open: undefined };
  // Bash makes a word of the = in --level=easy.
  for (const word of words.filter((each) => each !== "=")) {
    const { command, given, operands, open } = place;
    const option = optionNamed(command, word);
    const inner = command.commands.find((each) => each.name() === word);
    if (option) {
      const awaitsValue = (option.required || option.optional) && !word.includes("=");
      place = { command, given: [...given, option], operands, open: awaitsValue ? option : undefined };
    } else if (open) place = { ...place, open: undefined };
    else if (inner) place = { command: inner, given: [], operands: 0, open: undefined };
    else if (word !== "help") place = { ...place, operands: operands + 1 };
  }
  return place;
}

function offersAt({ command, given, operands, open }: Place, typed: string): Offers {
  const joined = typed.includes("=") && optionNamed(command, typed);
  if (joined) return valuesOf(joined, `${joined.long}=`);
  if (open && (open.required || !typed.startsWith("-"))) return valuesOf(open);
  if (!typed.startsWith("-")) {
    const operand = command.registeredArguments[operands];
    if (operand) return valuesOf(operand);
    const inner = command.createHelp().visibleCommands(command);
    if (inner.length > 0)
      return {
        paths: "nothing",
        offers: inner.map((each) => ({ word: each.name(), about: each.description() })),
      };
  }
  const unused = optionsOf(command).filter((option) => !given.some((other) => clash(option, other)));
  return {
    paths: "nothing",
    offers: unused.map(({ long = "", description }) => ({ word: long, about: description })),
  };
}

function clash(one: Option, other: Option): boolean {
  const forbids = (option: Option, second: Option): boolean =>
    (option as Option & { conflictsWith: string[] }).conflictsWith.includes(second.attributeName());
  return forbids(one, other) || forbids(other, one);
}

function valuesOf(taker: Option | Argument, prefix = ""): Offers {
  const name = "flags" in taker ? /[<[]([\w-]+)/.exec(taker.flags)?.[1] : taker.name();
  return {
    paths: PATHS[name ?? ""] ?? "nothing",
    offers: suggestionsFor(taker).map((word) => ({ word: prefix + word })),
  };
}
