import { getAt, setAt, type Json } from '../manifest/json.ts';
import type { Difference } from './compare.ts';
import { positionIn } from './path.ts';

/** A copy of an `after` with these of its differences undone. */
export function undoDifferences<Root extends Json>(root: Root, differences: readonly Difference[]): Root {
  const edits = differences.filter(({ before, after }) => before !== undefined && after !== undefined);
  const additions = differences.filter(({ before }) => before === undefined);
  const removals = differences.filter(({ after }) => after === undefined);
  // An index stays valid until its list gains or loses an item: so the inside comes first, and the end before the start.
  const ordered = [...edits, ...additions.toReversed(), ...removals].sort((a, b) => b.path.length - a.path.length);
  return ordered.reduce((value, difference) => undoAt(value, difference, 0) as Root, root);
}

function undoAt(value: Json | undefined, difference: Difference, depth: number): Json | undefined {
  const { path, before, after } = difference;
  const step = path[depth];
  if (step === undefined) return before;
  const container = value ?? (typeof step === 'string' ? {} : []);
  if (depth === path.length - 1 && after === undefined && Array.isArray(container) && typeof step !== 'string') {
    return container.toSpliced(typeof step === 'number' ? step : step.index, 0, before ?? null);
  }
  const position = positionIn(container, step);
  if (position === -1) return value;
  const changed = setAt(container, [position], undoAt(getAt(container, [position]), difference, depth + 1));
  const wasEmptied = before === undefined && Object.keys(changed).length === 0;
  return wasEmptied && typeof path[depth - 1] === 'string' ? undefined : changed;
}
