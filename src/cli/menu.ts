import type { Command } from "commander";
import { hasScript, inputIsTerminal, outputIsTerminal } from "../terminal/process";
import { Catalog } from "../ui/menu/catalog";
import { MenuPage } from "../ui/menu/menu-page";
import { GAMES } from "./games";
import { runPages } from "./pages";

export async function runMenu(program: Command): Promise<number> {
  if (inputIsTerminal() ? !outputIsTerminal() : !(await hasScript())) program.help();
  return runPages(program.opts(), GAMES, (context) => new MenuPage(new Catalog(context, GAMES)));
}
