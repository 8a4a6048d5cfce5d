/** Goes on with a visit once something is here, if the visit still is. A refusal is shown to the player. */
export type Later = <Value>(coming: Promise<Value>, use: (value: Value) => void) => void;
