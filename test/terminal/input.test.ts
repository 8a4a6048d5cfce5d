import { InstantClock } from "../../src/engine/clock";
import { abilitiesOf } from "../../src/terminal/app";
import { Decoder } from "../../src/terminal/decoder";
import { Keyboard } from "../../src/terminal/keyboard";

const brief = (event: any) =>
  event.type === "key"
    ? `${event.action} ${event.name} ${event.text}`.trim()
    : Object.values(event).join(" ");

test.each([
  ["W", "tap w W"],
  ["ц", "tap ц ц"],
  ["\r", "tap enter"],
  ["\x13", "tap ctrl+s"],
  ["\x7f", "tap backspace"],
  ["\x1bOA", "tap up"],
  ["\x1b[Z", "press shift+tab"],
  ["\x1b[A", "press up"],
  ["\x1b[1;1:2A", "repeat up"],
  ["\x1b[1;129:3A", "release up"],
  ["\x1b[119;;119u", "press w w"],
  ["\x1b[119:87;2;87u", "press w W"],
  ["\x1b[119;65;87u", "press w W"],
  ["\x1b[119;1:3u", "release w w"],
  ["\x1b[47:63;2;63u", "press / ?"],
  ["\x1b[99;5u", "press ctrl+c"],
  ["\x1b[27u", "press esc"],
  ["\x1b[32;;32u", "press space"],
  ["\x1b[57414u", "press enter"],
  ["\x1b[1094::119;;1094u", "press w ц"],
  ["\x1b[1089::99;5u", "press ctrl+c"],
  ["\x1b[113::97;;113u", "press q q"],
  ["\x1b[57441u", ""],
  ["\x1b[?31u", "keyboard 31"],
  ["\x1b[?62;c\x1b[I", ""],
  ["\x1b[O", "blur"],
  ["\x1b[<0;10;5M\x1b[<0;10;5mx\x1b[<35;1;2M", "pointer click 9 4, tap x x, pointer move 0 1"],
  ["\x1b[M q!", ""],
  ["\x1b[12\x03", "tap ctrl+c"],
  ["\x1b\x1b[B", "tap esc, press down"],
])("%j is %s", (bytes, events) => {
  expect(new Decoder().feed(Buffer.from(bytes)).map(brief).join(", ")).toBe(events);
});

describe("the keyboard", () => {
  function typed(...steps: (string | number)[]): string {
    const clock = new InstantClock();
    const events: string[] = [];
    const keyboard = new Keyboard(clock, (event: any) =>
      events.push(event.name ? `${event.action} ${event.name}` : event.type),
    );
    for (const step of steps) {
      if (typeof step === "number") clock.advance(step);
      else keyboard.feed(Buffer.from(step));
    }
    return events.join(", ");
  }
  const KITTY = "\x1b[?31u";

  test("takes a lone ESC for the key only when nothing follows", () => {
    expect(typed("\x1b", 10, "[A")).toBe("tap up");
    expect(typed("\x1b", 100)).toBe("tap esc");
  });

  test("holds keys only once the terminal has said that it reports releases", () => {
    expect(typed("\x1b[A", KITTY, "\x1b[A", "\x1b[1;1:2A", "\x1b[1;1:3A")).toBe(
      "tap up, press up, repeat up, release up",
    );
  });

  test("matches a release to its press, whatever the modifiers", () => {
    expect(typed(KITTY, "\x1b[115;5u", "\x1b[115;1:3u")).toBe("press ctrl+s, release ctrl+s");
  });

  test("lets go when focus is lost", () => {
    expect(typed(KITTY, "\x1b[A", "\x1b[O")).toBe("press up, release up, blur");
  });

  test("never holds a key for ever, and taps one whose releases do not come", () => {
    expect(typed(KITTY, "\x1b[119u", 2000, "\x1b[119u")).toBe("press w, release w, tap w");
  });
});

test.each([
  [{ TERM: "xterm-kitty", LANG: "en_GB.UTF-8" }, 256, true],
  [{ TERM: "tmux-256color", LANG: "de_DE.utf8", LC_ALL: "C" }, 256, false],
  [{ TERM: "linux" }, 16, false],
  [{ TERM: "xterm-256color", NO_COLOR: "1", LC_CTYPE: "UTF-8" }, 0, true],
])("%j has %d colours, and Unicode: %s", (env, colors, unicode) => {
  expect(abilitiesOf(env)).toEqual({ colors, unicode });
});
