// What a fuzzer does to one message.
import fc from "fast-check";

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

export const damage = fc.oneof(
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
