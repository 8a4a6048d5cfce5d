import type { Command } from "commander";
import { hasScript, inputIsTerminal, outputIsTerminal } from "../terminal/process";
import { Fair } from "../ui/fair/fair";
import { MenuPage } from "../ui/fair/menu-page";
import { ATTRACTIONS } from "./attractions";
import { runPages } from "./show";

export async function runMenu(program: Command): Promise<number> {
  if (inputIsTerminal() ? !outputIsTerminal() : !(await hasScript())) program.help();
  return runPages(program.opts(), (venue) => new MenuPage(new Fair(venue, ATTRACTIONS)));
}
