// Finds a field of the state by its path. The schema tells one that is absent for now from one that is misspelt.
import { distance } from "fastest-levenshtein";
import { Refusal } from "../../engine/refusal";
import { folded, quote } from "../../engine/words";

const NEAREST_NAMED = 3;

/** As much of JSON Schema as says which fields there can be, and what is in them. */
export interface StateSchema {
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, StateSchema>;
  /** For members whose names only the state knows, such as goods. */
  additionalProperties?: StateSchema;
  items?: StateSchema;
}

interface Field {
  path: string[];
  value: unknown;
  schema: StateSchema;
}

/** Null for a field that is absent, such as a price at sea or a dart not yet thrown. */
export function valueAt(path: string, state: object, schema: StateSchema): unknown {
  return fieldAt(path, state, schema).value;
}

export function schemaAt(path: string, state: object, schema: StateSchema): StateSchema {
  return fieldAt(path, state, schema).schema;
}

/** Refuses a field that has fields of its own, since no value could ever equal it. */
export function singleValueAt(path: string, state: object, schema: StateSchema): unknown {
  const field = fieldAt(path, state, schema);
  const inner = namesIn(field).slice(0, NEAREST_NAMED);
  if (inner.length === 0 && !field.schema.additionalProperties) return field.value;
  const examples = inner.length > 0 ? `, such as ${pathsOf(field, inner)}` : "";
  throw new Refusal(`${field.path.join(".")} is not one value: name a field of it${examples}`);
}

function fieldAt(path: string, state: object, schema: StateSchema): Field {
  const names = path.replace(/\[(\d+)\]/g, ".$1").split(".");
  return names.reduce(memberOf, { path: [], value: state, schema });
}

function memberOf(parent: Field, typed: string): Field {
  const { path, value, schema } = parent;
  const names = namesIn(parent);
  const isIndex = isList(parent) && /^\d+$/.test(typed);
  const isUnknowable = value === null && schema.additionalProperties !== undefined;
  const name = isIndex || isUnknowable ? typed : names.find((each) => folded(each) === folded(typed));
  if (name === undefined) throw unknownField(parent, typed);
  const inner = isIndex ? schema.items : (schema.properties?.[name] ?? schema.additionalProperties);
  const member = value === null ? null : (Object(value)[isIndex ? Number(name) : name] ?? null);
  return { path: [...path, name], value: member, schema: inner ?? {} };
}

const isList = ({ value, schema }: Field): boolean => Array.isArray(value) || schema.items !== undefined;

function namesIn(field: Field): string[] {
  if (isList(field)) return ["length", "0"];
  const present = typeof field.value === "object" ? field.value : null;
  return Object.keys({ ...field.schema.properties, ...present });
}

function unknownField(parent: Field, typed: string): Refusal {
  const farness = (name: string): number =>
    folded(name).includes(folded(typed)) ? 0 : distance(folded(name), folded(typed));
  const nearest = namesIn(parent)
    .sort((a, b) => farness(a) - farness(b))
    .slice(0, NEAREST_NAMED);
  const advice =
    nearest.length > 0
      ? `the nearest are ${pathsOf(parent, nearest)}`
      : `${parent.path.join(".")} is one value`;
  return new Refusal(`there is no field ${quote([...parent.path, typed].join("."))} here; ${advice}`);
}

const pathsOf = ({ path }: Field, names: readonly string[]): string =>
  names.map((name) => [...path, name].join(".")).join(", ");
