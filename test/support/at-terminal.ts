import { InstantClock } from "../../src/engine/clock";
import { MenuPage } from "../../src/menu/menu-page";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { Terminal, type TerminalLink } from "../../src/terminal/terminal";
import { SettingsFile } from "../../src/ui/stage/settings";
import { Stage } from "../../src/ui/stage/stage";
import { catalogAt, NO_NETWORK } from "./player";
import { servicesFor } from "./services";

/** The menu behind a real `Terminal`, worked with raw bytes on an instant clock. Numbers are waits. */
export function atTerminal(
  changes: Partial<TerminalLink> = {},
  rules: "classic" | "deluxe" = "deluxe",
  settings = new SettingsFile(LOCAL_DISK, null),
) {
  const clock = (changes.clock as InstantClock) ?? new InstantClock();
  const seen = { output: "", isRaw: false, isClosed: false };
  const terminal: Terminal = new Terminal({
    clock,
    size: { columns: 80, rows: 24 },
    abilities: { colors: 256, unicode: true },
    name: "",
    isLocal: true,
    keyProtocols: ["kitty"],
    write: (text) => void (seen.output += text),
    setRaw: (isRaw) => void (seen.isRaw = isRaw),
    congested: () => false,
    interrupt: () => terminal.abort(),
    close: () => void (seen.isClosed = true),
    ...changes,
  });
  const stage = new Stage(terminal.frontend, settings);
  const services = servicesFor(clock);
  stage.push(new MenuPage(catalogAt({ ...services, stage, rules, network: NO_NETWORK })));
  terminal.run(stage);

  const player = {
    terminal,
    stage,
    seen,
    sends(...steps: (string | number)[]) {
      for (const step of steps) {
        if (typeof step === "number") clock.advance(step);
        else terminal.feed(Buffer.from(step));
      }
      terminal.draw();
      return player;
    },
    get state(): any {
      return stage.report();
    },
    get screen() {
      return stage.text().join("\n");
    },
  };
  return player;
}
