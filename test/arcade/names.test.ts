import fc from "fast-check";
import { commandFor } from "../../src/arcade/commands";
import { accountNamed, createAccount, deleteAccount } from "../../src/arcade/database/accounts";
import { Database } from "../../src/arcade/database/database";
import { sourceOf } from "../../src/arcade/gate";
import { acceptedName, suggestedName } from "../../src/arcade/names";
import "../support/fuzzing";

const names = new Database(":memory:");

function passesFor(other: string, name: string): boolean {
  const { id } = createAccount(names, "key", name, "2026-12-28")!;
  const found = accountNamed(names, other);
  deleteAccount(names, id);
  return found !== undefined;
}

test.each([
  ["alice", "ALICE"],
  ["alice", "\u0430lice"],
  ["alice", "aIice"],
  ["alice", "a1ice"],
  ["alice", "alicé"],
  ["alice", "ａｌｉｃｅ"],
  ["alice", "al.ice"],
  ["bob", "B0B"],
  ["mia", "rnia"],
  ["Tom", "\u03a4\u03bfm"],
  ["Tom", "TOM"],
  ["Дима", "ДИМА"],
  ["Hana", "\u041dana"],
])("%s is what %s passes for", (name, other) => {
  expect(passesFor(other, name)).toBe(true);
});

test.each(["Zoë", "van", "李明", "Дима", "j.r-2", "Ana María", "नमस्ते"])("%s is a name", (name) => {
  expect(acceptedName(name)).toBe(name);
  expect(passesFor(name, "nan")).toBe(false);
});

test.each([
  ["a", "2 to 16"],
  ["a".repeat(17), "2 to 16"],
  ["\x1b[31mred", "letters and digits"],
  ["{bold}x", "letters and digits"],
  ["a\u202eb", "letters and digits"],
  ["a\u3164b", "letters and digits"],
  [`a${"\u0336".repeat(5)}b`, "letters and digits"],
  ["10.0.0.1", "cannot be an address"],
  ["Adm1n", "kept for the arcade"],
])("%j is not", (name, cause) => {
  expect(() => acceptedName(name)).toThrow(cause);
});

test("whatever the user name, it makes an account with a name of its own that is plain text", () => {
  const db = new Database(":memory:");
  const user = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(..."aI1l. -é\u0301ß龍"), maxLength: 20 }),
    fc.constantFrom("root", "a.very.long.name.indeed", "abcdefghijklmn.p", "1.2.3.x"),
  );
  let keys = 0;
  fc.assert(
    fc.property(user, (typed) => {
      const { name } = createAccount(db, `key ${keys++}`, suggestedName(typed), "2026-12-28")!;
      expect(acceptedName(name)).toBe(name);
      expect(name).not.toMatch(/[\p{C}{}]/u);
    }),
  );
});

test("a name passes for itself in either letter case", () => {
  const letters = fc.constantFrom(..."abcdefghijklmnopqrstuvwxyzαβγδεηικμνορτυχабвгдеикмнорстухéñ");
  fc.assert(
    fc.property(fc.string({ unit: letters, minLength: 2, maxLength: 16 }), (name) => {
      expect(passesFor(name.toUpperCase(), name)).toBe(true);
    }),
  );
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"],
  ["2001:DB8:1:2::/64", "2001:db8:1:2::/64"],
  ["1234", null],
  ["alice", null],
])("the address %s counts as %s", (address, source) => {
  expect(sourceOf(address)).toBe(source);
});

test("any text is an address that stands for itself, or none", () => {
  const text = fc.oneof(fc.ipV4(), fc.ipV6(), fc.string({ unit: fc.constantFrom(..."01f9:./%64x") }));
  fc.assert(
    fc.property(text, (typed) => {
      const source = sourceOf(typed);
      expect(source && sourceOf(source)).toBe(source);
    }),
  );
});

test("nothing but the named commands is a command", () => {
  const word = fc.oneof(
    fc.string(),
    fc.constantFrom("boards", "--json", "Export", "link", ";", "sh", "help"),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 3 }), (words) => {
      const line = words.join(" ");
      const isNamed = /^\s*(boards(\s+--json)?\s*$|export\s*$|(link|help)(\s|$))/i.test(line);
      expect(commandFor(line) !== null).toBe(isNamed);
    }),
  );
});
