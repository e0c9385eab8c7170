import { getAt, isMap, stringAt, toJson, type Json } from '../manifest/json.ts';

/** The values of the fields that identify one list item. */
export type ItemKey = Readonly<Record<string, string | number>>;

// Lists go by their field's name rather than by a schema, so that pod specs inside custom resources are understood,
// and so that the result is the same without a cluster. The first candidate that tells all items apart is used.
const mergeKeys = new Map<string, string[][]>([
  ['ports', [['containerPort'], ['containerPort', 'protocol'], ['port'], ['port', 'protocol'], ['name']]],
  ['volumeMounts', [['mountPath']]],
  ['volumeDevices', [['devicePath']]],
  ['hostAliases', [['ip']]],
  ['topologySpreadConstraints', [['topologyKey'], ['topologyKey', 'whenUnsatisfiable']]],
]);

const unorderedLists = new Set([
  ...mergeKeys.keys(),
  ...`containers ephemeralContainers env volumes imagePullSecrets resourceClaims tolerations finalizers ownerReferences
  accessModes subjects verbs apiGroups resourceNames nonResourceURLs policyTypes matchExpressions`.split(/\s+/),
]);

export function keyOf(item: Json | undefined, fields: readonly string[]): ItemKey | undefined {
  if (!isMap(item)) return undefined;
  const key: Record<string, string | number> = {};
  for (const field of fields) {
    const value = getAt(item, [field]) ?? (field === 'protocol' ? 'TCP' : undefined);
    if (typeof value !== 'string' && typeof value !== 'number') return undefined;
    key[field] = value;
  }
  return key;
}

export function hasKey(item: Json | undefined, key: ItemKey): boolean {
  const own = keyOf(item, Object.keys(key));
  return own !== undefined && Object.keys(key).every((field) => own[field] === key[field]);
}

/** The items by their key, in order. Undefined if one has no such key, or two share one. */
export function itemsByKey(
  list: readonly Json[],
  fields: readonly string[],
): Map<string, { key: ItemKey; index: number }> | undefined {
  const items = new Map<string, { key: ItemKey; index: number }>();
  for (const [index, item] of list.entries()) {
    const key = keyOf(item, fields);
    if (!key) return undefined;
    items.set(toJson(key), { key, index });
  }
  return items.size === list.length ? items : undefined;
}

export function keyCandidates(listName: string): string[][] {
  return mergeKeys.get(listName) ?? [['name']];
}

export function orderMatters(listName: string, items: readonly Json[]): boolean {
  // A variable can only refer to those before it, and of two with one name the last wins.
  if (listName === 'env') {
    return items.some((item) => stringAt(item, 'value')?.includes('$(')) || !itemsByKey(items, ['name']);
  }
  return !unorderedLists.has(listName);
}
