import * as v from "valibot";
import { folded } from "../../../engine/words";
import { listOf, type Schema, whole, within, word } from "../../../storage/disk/schema";
import type { Twist } from "../rules/dealing/twists";
import { STARTING_HOLD } from "../rules/setup";
import { UPGRADE } from "../rules/ship";
import { isUnique, MAX_PORTS } from "./fields";
import { fitting, words } from "./tales";

const MAX_TWISTS = 100;
const flag = v.optional(v.boolean());
const factor = v.optional(within(0.1, 10));
const dinars = v.optional(whole(0, 100_000));

const effects = v.pipe(
  v.strictObject(
    {
      closesPort: flag,
      craze: v.optional(v.pipe(word, v.maxLength(12))),
      monsoonLead: v.optional(whole(0, 364)),
      pirateCoasts: v.optional(whole(0, MAX_PORTS)),
      clouds: v.optional(whole(0, 30)),
      closesLender: flag,
      closesShipyard: flag,
      fares: factor,
      freight: factor,
      fitting: v.optional(fitting),
      hold: v.optional(v.pipe(whole(STARTING_HOLD, 100), v.multipleOf(UPGRADE.units))),
      money: dinars,
      debt: dinars,
    },
    "is not an effect of a twist",
  ),
  v.check((given) => Object.keys(given).length > 0, "a twist needs an effect"),
);

/** A name and a text fit one line of the smallest window. In a voyage, the text may have gained a port's name. */
export const twistOf = (longestText: number): Schema<Twist> =>
  v.strictObject({ name: words(20), text: words(longestText), effects }, "is not a field of a twist");

export const twistsSchema = v.pipe(
  listOf(twistOf(52), MAX_TWISTS),
  v.check((twists) => isUnique(twists.map(({ name }) => folded(name))), "two twists have one name"),
);
