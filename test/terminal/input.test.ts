import { InstantClock } from "../../src/engine/clock";
import { Decoder } from "../../src/terminal/input/decoder";
import { Keyboard } from "../../src/terminal/input/keyboard";

const brief = (event: any) =>
  event.type === "key"
    ? `${event.action} ${event.name} ${event.text}`.trim()
    : Object.values(event).join(" ");
const decoded = (bytes: string | Buffer) => new Decoder().feed(Buffer.from(bytes)).map(brief).join(", ");

test.each([
  ["W", "tap w W"],
  ["ц", "tap ц ц"],
  ["ｔ", "tap t t"],
  ["\r", "tap enter"],
  ["\x13", "tap ctrl+s"],
  ["\x7f", "tap backspace"],
  ["\x1bOA", "tap up"],
  ["\x1bOM\x1bOq", "tap enter, tap 1 1"],
  ["\x1b[Z", "press shift+tab"],
  ["\x1b[A", "press up"],
  ["\x1b[1;2A", "press up"],
  ["\x1b[[B", "tap f2"],
  ["\x1bOQ\x1b[24~", "tap f2, press f12"],
  ["\x1b[1~\x1b[4~\x1b[5~\x1b[6~", "press home, press end, press pageup, press pagedown"],
  ["\x1b[27;2;66~", "tap b B"],
  ["\x1b[O", "blur"],
  ["\x1b[<0;10;5M\x1b[<0;10;5mx\x1b[<35;1;2M", "pointer click 9 4, tap x x, pointer move 0 1"],
  ["\x1b[M *%x", "pointer click 9 4, tap x x"],
  ["\x1b[200~bob\r\x1b[A\x03é\x1b[201~x", "paste bob\r\x1b[A\x03é, tap x x"],
  ["\x1b[?31u\x1b[?62;4c\x1b[1;8R", "answer keyboard 31, answer attributes true, answer cursor 7"],
  ["\x1b[12\x03", "tap ctrl+c"],
  ["\x1b\x03", "tap ctrl+c"],
  ["\x1bPendless\x03", "tap ctrl+c"],
  ["\x1b]11;cut short\x1b[A", "press up"],
  ["\x1b\x1b[<35;1;2M", "tap esc, pointer move 0 1"],
  ["\x1b\x1b\x1b[O", "tap esc, tap esc, blur"],
])("%j is %j", (bytes, events) => {
  expect(decoded(bytes)).toBe(events);
});

// Most were recorded from kitty 0.26, under each layout.
test.each([
  ["a repeat", "1;1:2A", "repeat up"],
  ["a release with Num Lock", "1;129:3A", "release up"],
  ["w", "119;;119u", "press w w"],
  ["Shift", "119:87;2;87u", "press w W"],
  ["Caps Lock", "119;65;87u", "press w W"],
  ["?", "47:63;2;63u", "press / ?"],
  ["Ctrl+C", "99;5u", "press ctrl+c"],
  ["Esc", "27u", "press esc"],
  ["Space", "32;;32u", "press space"],
  ["Shift alone", "57441u", ""],
  ["keypad Enter", "57414u", "press enter"],
  ["keypad PgUp", "57421u", "press pageup"],
  ["keypad PgDn", "57422u", "press pagedown"],
  ["keypad Home", "57423u", "press home"],
  ["keypad End", "57424u", "press end"],
  ["Russian W", "1094::119;u", "press w ц"],
  ["Russian Ctrl+C", "1089::99;5u", "press ctrl+c"],
  ["Hebrew Q", "47::113;;47u", "press q /"],
  ["Hebrew W", "39::119;;39u", "press w '"],
  ["Greek Q", "59::113;;59u", "press q ;"],
  ["Greek W", "962::119;u", "press w ς"],
  ["AZERTY Q", "113::97;;113u", "press q q"],
  ["Dvorak's apostrophe, in Q's place", "39::113;;39u", "press ' '"],
  ["German AltGr+Q", "64::113;;64u", "press @ @"],
  ["AltGr+Q under the key's own number", "113;;64u", "press @ @"],
  ["AltGr+Q as Ctrl and Alt", "113;7;64u", "tap @ @"],
  ["an input method's text", "0;;40845u", "tap 龍 龍"],
  ["a release with Alt down", "119;3:3u", "release w w"],
])("from kitty, %s", (_, sequence, event) => {
  expect(decoded(`\x1b[${sequence}`)).toBe(event);
});

test.each([
  ["Alt+b", "\x1bb"],
  ["Alt+é", "\x1bé"],
  ["Alt+Enter", "\x1b\r"],
  ["Alt+Space", "\x1b "],
  ["Alt+Right, as rxvt and PuTTY send it", "\x1b\x1b[C"],
  ["Alt+Right", "\x1b[1;3C"],
  ["Ctrl+Right", "\x1b[1;5C"],
  ["Ctrl+Right in SS3", "\x1bO5C"],
  ["Alt+b with its text", "\x1b[98;3;98u"],
  ["Super+b", "\x1b[98;9u"],
  ["Hyper+b", "\x1b[98;17u"],
  ["Meta+b", "\x1b[98;33u"],
  ["Ctrl+Alt+c", "\x1b[99;7u"],
  ["Ctrl+Enter", "\x1b[13;5u"],
  ["Alt+b from modifyOtherKeys", "\x1b[27;3;98~"],
  ["rxvt's Shift+Insert", "\x1b[2$"],
  ["a Ctrl+click", "\x1b[<16;5;5M"],
  ["an APC answer", "\x1b_Gi=31;OK\x1b\\"],
  ["a DCS answer", "\x1bP>|kitty\x1b\\"],
  ["an OSC answer", "\x1b]11;rgb:bbbb/0000/0000\x07"],
  ["a mode's report", "\x1b[?2026;2$y"],
  ["a window's size", "\x1b[4;432;720t"],
  ["secondary attributes", "\x1b[>1;4000;29c"],
  ["gaining focus", "\x1b[I"],
])("%s is never taken for keys, and the next key counts", (_, bytes) => {
  expect(decoded(`${bytes}x`)).toMatch(/^(answer [^,]+, )?tap x x$/);
});

test("an old mouse report's bytes are not text, even where they would make a character", () => {
  expect(decoded(Buffer.from([0x1b, 0x5b, 0x4d, 0x20, 0xc3, 0xa9, 0x78]))).toBe(
    "pointer click 162 136, tap x x",
  );
});

describe("win32-input-mode", () => {
  const keys = (...records: string[]) =>
    decoded(records.map((record) => `\x1b[${record}_`).join("")).replace(/^answer keyboard 2(, )?/, "");
  const relayed = (text: string) =>
    text.split("").flatMap((unit) => [1, 0].map((down) => `0;0;${unit.charCodeAt(0)};${down};0;1`));

  test.each([
    ["w", ["87;17;119;1;0;1", "87;17;119;0;0;1"], "press w w, release w w"],
    ["Shift+A", ["16;42;0;1;16;1", "65;30;65;1;16;1"], "press a A"],
    ["Up, with Num Lock", ["38;72;0;1;288;1"], "press up"],
    ["Ctrl+C", ["17;29;0;1;8;1", "67;46;3;1;8;1"], "press ctrl+c"],
    ["Alt+b", ["66;48;98;1;2;1"], ""],
    ["Ctrl+Alt+A", ["65;30;0;1;10;1"], ""],
    ["AltGr+Q", ["81;16;64;1;9;1"], "press @ @"],
    ["Russian T", ["84;20;1077;1;0;1"], "press t е"],
    ["?", ["191;53;63;1;16;1"], "press ? ?"],
    ["Space and F2", ["32;57;32;1;0;1", "113;60;0;1;0;1"], "press space, press f2"],
    ["an emoji", relayed("🎉"), "tap 🎉 🎉"],
    ["a mouse report", relayed("\x1b[<0;10;5M"), "pointer click 9 4"],
    ["a paste", [...relayed("\x1b[200~"), "66;48;98;1;0;1", ...relayed("\x1b[201~")], "paste b"],
  ])("%s", (_, records, events) => {
    expect(keys(...records)).toBe(events);
  });
});

describe("with time", () => {
  function typed(...steps: (string | number)[]): string {
    const clock = new InstantClock();
    const events: string[] = [];
    const keyboard = new Keyboard(clock, (event: any) => {
      if (event.type !== "answer") events.push(event.name ? `${event.action} ${event.name}` : event.type);
    });
    for (const step of steps) {
      if (typeof step === "number") clock.advance(step);
      else keyboard.feed(Buffer.from(step));
    }
    return events.join(", ");
  }
  const KITTY = "\x1b[?31u";
  const [W, W_UP, UP, UP_UP] = ["\x1b[119u", "\x1b[119;1:3u", "\x1b[A", "\x1b[1;1:3A"];

  test.each([
    ["\x1b[A", "tap up"],
    ["\x1bOA", "tap up"],
    ["\x1b[<0;10;5M", "pointer"],
    ["\x1bP>|kitty\x1b\\", ""],
  ])("%j in two parts 120 ms apart is one event, wherever it is cut", (bytes, event) => {
    for (let cut = 1; cut < bytes.length; cut++)
      expect(typed(5000, bytes.slice(0, cut), 120, bytes.slice(cut), 2000)).toBe(event);
  });

  test("Esc counts within 200 ms, or as soon as another sequence begins", () => {
    expect(typed("\x1b", 200, "q")).toBe("tap esc, tap q");
    expect(typed("\x1b", 40, UP)).toBe("tap esc, tap up");
  });

  test("the rest of a sequence that comes too late is still not typed", () => {
    expect(typed("\x1b", 600, "[A")).toBe("tap esc, tap up");
  });

  test.each(["\x1b[", "\x1b[1;", "\x1bO", "\x1b[[", "\x1b[M ", "\x1b]", "\x1bP>|kit", "\x1b_G\x1b"])(
    "the unfinished %j swallows no later key",
    (bytes) => {
      expect(typed(bytes, 260, "q")).toBe("tap q");
    },
  );

  test("a paste with no end is over after a second, and a string that is really typing after a little more", () => {
    expect(typed("\x1b[200~bob", 1010, "q")).toBe("paste, tap q");
    expect(typed("\x1bP", ...Array(17).fill([100, "q"]).flat())).toBe("tap q, tap q");
  });

  test("keys are held only once the terminal has said that it reports releases", () => {
    expect(typed(UP, KITTY, UP, "\x1b[1;1:2A", UP_UP)).toBe("tap up, press up, repeat up, release up");
  });

  test("a release matches its press, whatever the modifiers", () => {
    expect(typed(KITTY, "\x1b[115;5u", "\x1b[115;1:3u")).toBe("press ctrl+s, release ctrl+s");
    expect(typed("\x1b[191;53;63;1;16;1_", "\x1b[191;53;47;0;0;1_")).toBe("press ?, release ?");
  });

  test("losing focus lets go", () => {
    expect(typed(KITTY, UP, "\x1b[O")).toBe("press up, release up, blur");
  });

  test("once a letter's release has been seen, W stays held through a tap of Up", () => {
    const shown = [KITTY, "\x1b[116u", "\x1b[116;1:3u"];
    expect(typed(...shown, W, UP, UP_UP, 9000, "x", W_UP)).toBe(
      "press t, release t, press w, press up, release up, tap x, release w",
    );
  });

  test("where only arrows are released, a letter is not held for ever, and is then a tap", () => {
    expect(typed(KITTY, UP, UP_UP, W, 2000, W)).toBe("press up, release up, press w, release w, tap w");
    expect(typed(KITTY, W, 300, W, 300, W)).toBe("press w, repeat w, release w, tap w");
  });

  test("repeats that come as fresh presses are repeats", () => {
    expect(typed(KITTY, W, 500, W, 30, W, W_UP)).toBe("press w, repeat w, repeat w, release w");
  });
});
