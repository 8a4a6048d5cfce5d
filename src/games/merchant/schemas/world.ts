import * as v from "valibot";
import { Memo } from "../../../engine/memo";
import { label, listOf, whole, word, type Schema } from "../../../storage/disk/schema";
import { CHART, SIGHTS, type Good } from "../rules/world";
import { goodIndex, isUnique, MAX_GOODS, MAX_PORTS } from "./fields";
import { talesSchema } from "./tales";
import { twistsSchema } from "./twists";

/** The port screen's own keys. */
const RESERVED_LETTERS = "ablqu";

const good = v.pipe(
  v.strictObject(
    {
      name: v.pipe(word, v.regex(/^[a-z][a-z ]{0,11}$/, "a good's name is up to 12 letters")),
      letter: v.pipe(
        word,
        v.regex(
          new RegExp(`^(?![${RESERVED_LETTERS}])[a-z]$`),
          `must be a letter, and not one of ${RESERVED_LETTERS}`,
        ),
      ),
      price: whole(10, 10_000),
      depth: whole(1, 10_000),
    },
    "is not a field of a good",
  ),
  v.check(({ name, letter }) => name.includes(letter), "the letter must be in the name"),
);

export const goodsSchema: Schema<Good[]> = v.pipe(
  listOf(good, MAX_GOODS),
  v.minLength(1),
  v.check((goods) => isUnique(goods.map(({ name }) => name)), "two goods have one name"),
  v.check((goods) => isUnique(goods.map(({ letter }) => letter)), "two goods have one letter"),
);

export const portFields = {
  name: v.pipe(
    v.string(),
    v.trim(),
    v.regex(/^[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ' -]{0,11}$/, "a port's name is up to 12 Latin letters"),
  ),
  x: whole(0, CHART.width - 1),
  y: whole(0, CHART.height - 1),
  about: v.optional(label(62), ""),
  sights: v.optional(listOf(v.pipe(word, v.picklist(SIGHTS)), 4), []),
};

export function somePorts<Input, Port>(port: v.GenericSchema<Input, Port>): v.GenericSchema<Input[], Port[]> {
  return v.pipe(v.array(port), v.minLength(2), v.maxLength(MAX_PORTS));
}

/** Saves with one chart share it, and so the ways that the pilot has found. */
const latestChart = new Memo<string[]>();

const goodList = listOf(goodIndex, MAX_GOODS);
export const world = v.object({
  chart: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[#.]*$/), v.length(CHART.width))),
    v.length(CHART.height),
    v.transform((rows) => latestChart.get([rows.join()], () => rows)),
  ),
  ports: somePorts(
    v.object({
      ...portFields,
      exports: goodList,
      wants: goodList,
      mayExport: v.optional(goodList, []),
      mayWant: v.optional(goodList, []),
      home: v.boolean(),
      pirates: v.boolean(),
      isClosed: v.optional(v.boolean()),
    }),
  ),
  goods: goodsSchema,
  tales: talesSchema,
  twists: v.optional(twistsSchema, []),
  monsoonLead: v.optional(whole(0, 364)),
});
