// Declares the commands by which the program describes itself.
import type { Command } from "commander";
import { print } from "../../terminal/process";
import { oneOf } from "../flags";
import { completionOf, SCRIPTS } from "./completion";
import { manPage } from "./man-page";
import { withExamples } from "./notes";

const SHELLS = Object.keys(SCRIPTS) as (keyof typeof SCRIPTS)[];

export function addManual(program: Command): void {
  const man = program
    .command("man")
    .description("print the man page, in roff")
    .action(() => print(manPage(program)));
  withExamples(man, [["carnival man > carnival.1", "for man ./carnival.1"]]);

  const completion = program
    .command("completion")
    .description("print the script that makes Tab complete these commands")
    .argument("<shell>", SHELLS.join(", "), oneOf(SHELLS))
    .action((shell: keyof typeof SCRIPTS) => print(SCRIPTS[shell]));
  withExamples(completion, [['eval "$(carnival completion bash)"', "a line for ~/.bashrc"]]);

  program
    .command("complete", { hidden: true })
    .argument("[words...]")
    .action((words: string[]) => print(completionOf(program, words)));
}
