/**
 * The difference between two JSON values, in a form that compresses well:
 * 0 is no change, another number is a change in tenths, `[value]` is a replacement,
 * and an object holds the patches of the members that changed, and under `more` what a list has gained.
 */
type Patch = number | [unknown] | { [key: string]: Patch | unknown[] };

type Members = Record<string, unknown>;

export function makePatch(before: unknown, after: unknown): Patch {
  if (before === after) return 0;
  if (typeof before === "number" && typeof after === "number") {
    const change = Math.round((after - before) * 10);
    return change !== 0 && addTenths(before, change) === after ? change : [after];
  }
  if (Array.isArray(before) && Array.isArray(after) && after.length > before.length) {
    const kept = makePatch(before, after.slice(0, before.length));
    return { ...(kept as object), more: after.slice(before.length) };
  }
  if (!hasMembers(before) || !hasMembers(after) || !sameKeys(before, after)) return [after];

  let patch: Record<string, Patch> | undefined;
  for (const key in after) {
    const change = makePatch(before[key], after[key]);
    if (change !== 0) (patch ??= {})[key] = change;
  }
  return patch ?? 0;
}

/**
 * Takes any patch, since a replay may come from a stranger: the result is checked by the caller.
 * `copying` hears how many members are about to be copied, and may throw to stop a patch that is too costly.
 */
export function applyPatch(before: unknown, patch: unknown, copying: (members: number) => void): unknown {
  if (patch === 0 || patch === undefined) return before;
  if (Array.isArray(patch)) return patch[0];
  if (typeof before === "number" && typeof patch === "number") return addTenths(before, patch);
  if (!hasMembers(before) || !hasMembers(patch)) return undefined;
  if (Array.isArray(before)) {
    copying(before.length);
    return before.map((item, index) => applyPatch(item, patch[index], copying)).concat(patch.more ?? []);
  }
  const members = Object.entries(before);
  copying(members.length);
  return Object.fromEntries(members.map(([key, item]) => [key, applyPatch(item, patch[key], copying)]));
}

export interface Difference {
  path: string[];
  left: unknown;
  right: unknown;
}

export function firstDifference(left: unknown, right: unknown): Difference | null {
  if (left === right) return null;
  if (!hasMembers(left) || !hasMembers(right) || !sameKeys(left, right)) return { path: [], left, right };
  for (const key in left) {
    const inner = firstDifference(left[key], right[key]);
    if (inner) return { ...inner, path: [key, ...inner.path] };
  }
  return null;
}

function addTenths(value: number, change: number): number {
  return (Math.round(value * 10) + change) / 10;
}

function hasMembers(value: unknown): value is Members {
  return typeof value === "object" && value !== null;
}

function sameKeys(a: Members, b: Members): boolean {
  if (Array.isArray(a) || Array.isArray(b))
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length;
  for (const key in a) if (!(key in b)) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}
