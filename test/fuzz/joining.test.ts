import { readdirSync } from "node:fs";
import fc from "fast-check";
import { Refusal } from "../../src/engine/refusal";
import { invitationText, parseInvitation } from "../../src/net/invitation";
import { damage } from "../support/damage";
import { RUNS } from "../support/fuzzing";
import { passing } from "../support/hosted";
import { dishonest } from "../support/tampering";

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
