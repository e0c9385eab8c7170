import { parentOf, treePath } from '../../git/tree.ts';
import { deepEqual, getAt, mapAt, stringAt, stringsAt, type FieldPath, type JsonMap } from '../../manifest/json.ts';
import { objectKey, type KubeObject } from '../../manifest/object.ts';
import { holdsData } from '../../manifest/operator-data.ts';
import { differingPaths } from '../../secrets/variants.ts';
import type { Roots } from '../discover/roots.ts';
import type { Side } from '../types.ts';
import { contentOf } from './separate-edits.ts';
import { hasMostOf } from './values-hints.ts';

/**
 * Whether a file that no unit reads came with a new release of a vendored chart, as its publisher's sample. One's own
 * values lie in the same place, so the file has to be a copy of the defaults that only follows them to the new release.
 * That is still a guess, and it does not count if the upgrade would touch data under those values.
 */
export async function isShippedValues({ sides: { base, head }, kinds }: Roots, file: string): Promise<boolean> {
  const chart = parentOf(file);
  const [about, defaults] = [treePath(chart, 'Chart.yaml'), treePath(chart, 'values.yaml')];
  const isEdited = (path: string): boolean => base.tree.fingerprint([path]) !== head.tree.fingerprint([path]);
  if (![about, file].every((path) => base.tree.files.has(path) && head.tree.files.has(path) && isEdited(path)))
    return false;
  if (!head.tree.filesUnder(treePath(chart, 'templates')).some(isEdited)) return false;

  const [old, now] = await Promise.all([
    releaseOn(base, about, defaults, file),
    releaseOn(head, about, defaults, file),
  ]);
  const origins = [...stringsAt(old.about, 'sources'), stringAt(old.about, 'home') ?? []].flat();
  const isVendored = head.hasRemote && origins.length > 0 && !origins.some((url) => isWithinRepository(url, head));
  if (!isVendored || old.about.version === now.about.version) return false;

  const isDefault = ({ values, defaults }: Release, path: FieldPath): boolean =>
    getAt(values, path) === undefined || deepEqual(getAt(values, path), getAt(defaults, path));
  const edits = [...differingPaths(old.values, now.values), ...differingPaths(now.values, old.values)];
  const followsDefaults = edits.every((path) => isDefault(old, path) && isDefault(now, path));
  if (!followsDefaults || !hasMostOf(new Set(Object.keys(now.values)), now.defaults)) return false;
  if ((await kinds.mentionsOf(file)).length > 0) return false;

  const [before, after] = await Promise.all([base, head].map((side) => storesOn(side, head, file)));
  return (
    before !== undefined && after !== undefined && [...before].every(([key, one]) => deepEqual(one, after.get(key)))
  );
}

type Release = Record<'about' | 'defaults' | 'values', JsonMap>;

async function releaseOn({ tree }: Side, about: string, defaults: string, values: string): Promise<Release> {
  const read = async (file: string): Promise<JsonMap> => mapAt(contentOf(await tree.textOrEmpty(file), file));
  return { about: await read(about), defaults: await read(defaults), values: await read(values) };
}

/** A chart may link to its own directory on the forge. */
function isWithinRepository(url: string, side: Side): boolean {
  const parts = url.split('/');
  return parts.some((_part, index) => side.isThisRepository(parts.slice(0, index + 1).join('/')));
}

/** What decides whether each object that holds data survives. Undefined if the chart does not render. */
async function storesOn({ tree }: Side, { renderer }: Side, file: string): Promise<Map<string, unknown> | undefined> {
  const request = { tree, directory: parentOf(file), releaseName: 'release', valuesFiles: [file], skipTests: true };
  const rendered = await renderer.helm({ ...request, values: [await tree.textOrEmpty(file)] }).catch(() => undefined);
  const stores = rendered?.objects.filter((object) => holdsData(object) || object.kind === 'StatefulSet');
  return stores && new Map(stores.map((object) => [objectKey(object), lastingPartOf(object)]));
}

function lastingPartOf({ kind, metadata, spec }: KubeObject): unknown {
  const { template: _pods, ...rest } = mapAt(spec);
  return [metadata.annotations?.['helm.sh/hook'], kind === 'CustomResourceDefinition' ? undefined : rest];
}
