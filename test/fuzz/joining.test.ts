import fc from "fast-check";
import { readdirSync } from "node:fs";
import { Refusal } from "../../src/engine/refusal";
import { invitationText, parseInvitation } from "../../src/net/invitation";
import { passing } from "../support/hosted";
import { dishonest } from "../support/tampering";
import { RUNS } from "../support/fuzzing";

const strange = fc.oneof(
  fc.integer({ min: -3, max: 70 }),
  fc.constantFrom(
    null,
    true,
    "",
    1e9,
    -1e6,
    0.5,
    "setup",
    "playing",
    "given up",
    "finished",
    "host",
    "classic",
    "bye",
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Replaces one of the values in a message, however deep, or the whole of it. */
function changed(message: any, choice: number, value: unknown): unknown {
  const root = { message };
  const places: [any, string][] = [];
  const visit = (parent: any) =>
    Object.keys(parent).forEach((key) => {
      places.push([parent, key]);
      if (parent[key] && typeof parent[key] === "object") visit(parent[key]);
    });
  visit(root);
  const [parent, key] = places[choice % places.length]!;
  parent[key] = value;
  return root.message;
}

const damage = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(fc.nat(), strange).map(
      ([choice, value]) =>
        (message: any) =>
          changed(message, choice, value),
    ),
  },
  fc.string({ unit: "binary" }).map((text) => () => `${text}\n`),
  fc.constant(() => ""),
  fc.constant((message: any) => `${JSON.stringify(message)}\n`.repeat(2)),
);

const KINDS = {
  host: ["table", "table", "game", "history", "moves", "pong"],
  joiner: ["hello", "seat", "ask", "moves", "pong"],
};

test.each(["host", "joiner"] as const)(
  "no damage to what a %s says crashes either end, or writes a stray file",
  (who) =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...KINDS[who]), fc.nat(6), damage, async (kind, nth, harm) => {
        let seen = 0;
        const { host, joiner, network } = await dishonest(who, (message) =>
          (message.type ?? message[0]) === kind &&
          seen++ === (["hello", "game", "history"].includes(kind) ? nth % 2 : nth)
            ? harm(message)
            : message,
        );
        const steps = [
          () => [joiner.does("t"), host.does("t")],
          () => [joiner.does("left"), host.does("right")],
          () => network.drop("with a reset"),
          () => joiner.does("p"),
          () => host.does("q"),
          () => joiner.does("c"),
        ];
        for (const step of steps) {
          step();
          await passing(host, 250);
          for (const { stage } of [host, joiner]) expect(stage.text()).toHaveLength(24);
        }
        for (const { stage } of [host, joiner]) stage.rescue();
        expect(
          readdirSync(joiner.folder).filter((name) => !/^(profile.json|unfinished)$/.test(name)),
        ).toEqual([]);
      }),
      { numRuns: RUNS / 20 },
    ),
);

test("an invitation is read back as it was written, and any other text is read or refused", () => {
  const address = fc.oneof(fc.ipV4(), fc.ipV6(), fc.domain());
  const invitation = fc.record({
    code: fc.constant("owl-lamp-crab-fern-kite"),
    address,
    port: fc.integer({ min: 1, max: 65535 }),
    keyCheck: fc.stringMatching(/^[a-z0-9]{14}$/),
  });
  fc.assert(
    fc.property(invitation, fc.nat(), fc.nat(3), fc.string(), (whole, at, cut, noise) => {
      const text = invitationText(whole);
      expect(text).toMatch(/^[a-z][\w@:./-]+$/);
      expect(parseInvitation(text)).toEqual(whole);
      const damaged = [...text].toSpliced(at % text.length, cut, noise).join("");
      try {
        expect(damaged.toLowerCase()).toContain(parseInvitation(damaged).keyCheck);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
  );
});
