import type { Command } from "commander";
import { Catalog } from "../menu/catalog";
import { MenuPage } from "../menu/menu-page";
import { hasScript, inputIsTerminal, outputIsTerminal } from "../terminal/process";
import { GAMES } from "./games";
import { runPages } from "./pages";

export async function runMenu(program: Command): Promise<number> {
  if (inputIsTerminal() ? !outputIsTerminal() : !(await hasScript())) program.help();
  return runPages(program.opts(), GAMES, (context) => new MenuPage(new Catalog(context, GAMES)));
}
