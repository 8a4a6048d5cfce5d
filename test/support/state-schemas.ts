import Ajv, { type ValidateFunction } from "ajv";
import { schemaOf } from "../../src/cli/state-schemas";

const ajv = new Ajv({ allowUnionTypes: true });
const validators = new Map<object, ValidateFunction>();

/** The published schemas leave room for later fields. These do not, so that each field must be described. */
const closed = (schema: object) =>
  JSON.parse(JSON.stringify(schema), (_, member) =>
    member?.required ? { ...member, additionalProperties: false } : member,
  );

export function heldToSchema<State extends object>(state: State): State {
  const schema = schemaOf(state);
  if (!validators.has(schema)) validators.set(schema, ajv.compile(closed(schema)));
  const validate = validators.get(schema)!;
  if (validate(state)) return state;
  throw new Error(`The state does not fit its schema: ${JSON.stringify(validate.errors)}`);
}
