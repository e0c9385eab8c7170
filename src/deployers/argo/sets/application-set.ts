import { mapAt, type JsonMap } from '../../../manifest/json.ts';
import type { KubeObject } from '../../../manifest/object.ts';
import type { Unit } from '../../../units/types.ts';
import type { Installation } from '../installation.ts';
import { mapsAt, namespaceOf } from '../spec.ts';
import { applicationReader } from '../status.ts';
import { altersCluster } from './cluster-registry.ts';
import { typesIn } from './generators.ts';
import { setPaths } from './readable-paths.ts';

export function applicationSetUnit(set: KubeObject, installation: Installation): Unit {
  return {
    type: 'argo-applicationset',
    key: `${namespaceOf(set)}/${set.metadata.name}`,
    name: set.metadata.name,
    declaration: set,
    destination: { type: 'local' },
    reader: applicationReader,
    redeclared: (other) => applicationSetUnit(other, installation),
    isAlteredBy: (before, after) => altersCluster(before, after, namespaceOf(set)) && readsClusters(mapAt(set, 'spec')),
    mayRead: (side) => setPaths(mapAt(set, 'spec'), side),
    prepare: async (context) => (await import('./set-recipe.ts')).prepareSet(set, context, installation),
  };
}

/** `holder` is the set's spec, or a generator that combines others. */
function readsClusters(holder: JsonMap): boolean {
  return mapsAt(holder, 'generators').some((entry) =>
    typesIn(entry).some((type) => type === 'clusters' || readsClusters(mapAt(entry, type))),
  );
}
