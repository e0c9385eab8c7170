import { deepEqual, getAt, isMap, setAt, type Json, type JsonMap } from '../manifest/json.ts';
import { sameQuantity } from '../manifest/quantity.ts';
import { digestOf } from '../runtime/hash.ts';
import { compareText } from '../runtime/text.ts';
import { itemsByKey, keyCandidates, orderMatters } from './lists.ts';
import { positionIn, type Path } from './path.ts';

/** One scalar or list item that differs. A side on which it is absent is undefined. */
export interface Difference {
  path: Path;
  before: Json | undefined;
  after: Json | undefined;
}

const quantityField = new RegExp(
  [
    /\.resources\.(limits|requests)\.[^.]+$/,
    /^\.spec\.(hard|capacity)\.[^.]+$/,
    /^\.spec\.limits\.(default|defaultRequest|max|min|maxLimitRequestRatio)\.[^.]+$/,
    /\.(overhead|podFixed)\.[^.]+$/,
    /\.(emptyDir\.sizeLimit|resourceFieldRef\.divisor)$/,
    /^\.spec\.metrics\..+\.target\.(value|averageValue)$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** How two values differ in meaning, in a stable order. Null counts as absent. */
export function compare(before: Json | undefined, after: Json | undefined, path: Path = []): Difference[] {
  const found: Difference[] = [];
  compareValues(before, after, path, found);
  return found;
}

/** The lists whose items stand in another order, in two values that `compare` finds equal. */
export function reorderedLists(before: Json | undefined, after: Json | undefined, path: Path): Difference[] {
  if (isMap(before) && isMap(after)) {
    return Object.keys(after).flatMap((key) => reorderedLists(getAt(before, [key]), after[key], [...path, key]));
  }
  if (!Array.isArray(before) || !Array.isArray(after)) return [];
  if (after.some((item, index) => compare(before[index], item, [...path, index]).length > 0)) {
    return [{ path, before, after }];
  }
  const keyed = keyCandidates(String(path.at(-1)))
    .map((fields) => itemsByKey(after, fields))
    .find(Boolean);
  const steps = [...(keyed?.values() ?? after.keys())];
  return steps.flatMap((step, index) => reorderedLists(before[index], after[index], [...path, step]));
}

function compareValues(from: Json | undefined, to: Json | undefined, path: Path, found: Difference[]): void {
  const before = from ?? undefined;
  const after = to ?? undefined;
  if (before === after) return;
  const count = found.length;
  const [beforeOrEmpty, afterOrEmpty] = [before ?? emptyLike(after), after ?? emptyLike(before)];
  if (isMap(beforeOrEmpty) && isMap(afterOrEmpty)) {
    compareMaps(beforeOrEmpty, afterOrEmpty, path, found);
    // An empty map can mean something, as in `emptyDir: {}`.
    if (found.length === count && !(before && after)) found.push({ path, before, after });
  } else if (Array.isArray(beforeOrEmpty) && Array.isArray(afterOrEmpty)) {
    compareLists(beforeOrEmpty, afterOrEmpty, path, found);
    if (found.length === count && !(before && after)) found.push({ path, before, after });
  } else if (!isSameQuantity(before, after, path)) {
    found.push({ path, before, after });
  }
}

function emptyLike(value: Json | undefined): Json | undefined {
  return Array.isArray(value) ? [] : isMap(value) ? {} : undefined;
}

export function isSameQuantity(before: Json | undefined, after: Json | undefined, path: Path): boolean {
  if (!sameQuantity(before, after)) return false;
  const fields = path.filter((step) => typeof step === 'string').map((field) => `.${field.replaceAll('.', '_')}`);
  return quantityField.test(fields.join(''));
}

function compareMaps(before: JsonMap, after: JsonMap, path: Path, found: Difference[]): void {
  for (const key of [...new Set([...Object.keys(before), ...Object.keys(after)])].sort(compareText)) {
    const [from, to] = [getAt(before, [key]), getAt(after, [key])];
    if (from !== to) compareValues(from, to, [...path, key], found);
  }
}

function compareLists(before: Json[], after: Json[], path: Path, found: Difference[]): void {
  if (deepEqual(before, after)) return;
  const name = String(path.at(-1));
  const ordered = orderMatters(name, before) || orderMatters(name, after);
  for (const fields of keyCandidates(name)) {
    const old = itemsByKey(before, fields);
    const current = old && itemsByKey(after, fields);
    if (!old || !current) continue;
    const shared = (items: typeof old, others: typeof old): string[] =>
      [...items.keys()].filter((id) => others.has(id));
    if (ordered && !deepEqual(shared(old, current), shared(current, old))) {
      found.push({ path, before, after });
      return;
    }
    for (const [id, step] of old) {
      if (!current.has(id)) found.push({ path: [...path, step], before: before[step.index], after: undefined });
    }
    for (const [id, step] of current) {
      const previous = old.get(id);
      if (previous) compareValues(before[previous.index], after[step.index], [...path, step], found);
      else found.push({ path: [...path, step], before: undefined, after: after[step.index] });
    }
    return;
  }
  if (ordered || !hasSameItems(before, after)) compareByPosition(before, after, path, found);
}

function hasSameItems(before: Json[], after: Json[]): boolean {
  const digests = (list: Json[]): string[] => list.map((item) => digestOf(item)).sort();
  return before.length === after.length && deepEqual(digests(before), digests(after));
}

/** The equal tail is set aside first, so that one inserted item does not shift all that follow. */
function compareByPosition(before: Json[], after: Json[], path: Path, found: Difference[]): void {
  let [beforeEnd, afterEnd] = [before.length, after.length];
  while (beforeEnd > 0 && afterEnd > 0 && deepEqual(before[beforeEnd - 1], after[afterEnd - 1])) {
    beforeEnd--;
    afterEnd--;
  }
  for (let index = 0; index < Math.max(beforeEnd, afterEnd); index++) {
    const from = index < beforeEnd ? before[index] : undefined;
    const to = index < afterEnd ? after[index] : undefined;
    if (from != null && to != null) compareValues(from, to, [...path, index], found);
    else if (from !== to) found.push({ path: [...path, index], before: from, after: to });
  }
}

/** A copy of `root` with the differences made, which takes a `before` to its `after`. */
export function applyDifferences<Root extends Json>(root: Root, differences: readonly Difference[]): Root {
  // Removing from the end first keeps the indexes of the rest valid.
  const removals = differences.filter(({ after }) => after === undefined).reverse();
  const writes = differences.filter(({ after }) => after !== undefined);
  return [...removals, ...writes].reduce((value, difference) => applyAt(value, difference, 0) as Root, root);
}

/** A copy of an `after` with these of its differences undone. */
export function undoDifferences<Root extends Json>(root: Root, differences: readonly Difference[]): Root {
  return applyDifferences(
    root,
    differences.map(({ path, before, after }) => ({ path, before: after, after: before })),
  );
}

function applyAt(value: Json | undefined, difference: Difference, depth: number): Json | undefined {
  const step = difference.path[depth];
  if (step === undefined) return difference.after;
  const container = value ?? (typeof step === 'string' ? {} : []);
  const isNewItem = depth === difference.path.length - 1 && difference.before === undefined;
  if (isNewItem && Array.isArray(container) && typeof step !== 'string') {
    return container.toSpliced(typeof step === 'number' ? step : step.index, 0, difference.after ?? null);
  }
  const position = positionIn(container, step);
  if (position === -1) return value;
  const changed = setAt(container, [position], applyAt(getAt(container, [position]), difference, depth + 1));
  const wasEmptied = difference.after === undefined && Object.keys(changed).length === 0;
  return wasEmptied && typeof difference.path[depth - 1] === 'string' ? undefined : changed;
}
