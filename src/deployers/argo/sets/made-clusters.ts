// Credentials are rarely in git, so many a cluster Secret is made by an operator, from a template that is.
import { deepEqual, mapAt, stringAt } from '../../../manifest/json.ts';
import type { KubeObject } from '../../../manifest/object.ts';
import type { Edits, Selector } from '../../../units/types.ts';
import { clusterIn, SECRET_TYPE } from './cluster-registry.ts';

const makers = [
  { apiVersion: 'external-secrets.io/v1', kind: 'ExternalSecret', template: ['spec', 'target', 'template'] },
  { apiVersion: 'bitnami.com/v1alpha1', kind: 'SealedSecret', template: ['spec', 'template'] },
];

export function clusterMakersIn(namespace: string): Selector[] {
  return makers.map((maker) => ({
    ...maker,
    namespace,
    label: [SECRET_TYPE, 'cluster'],
    reads: [[...maker.template, 'data', 'project']],
  }));
}

/** The edits to makers, as edits to their Secrets. One that alters nothing which a generator sees is left out. */
export function asMadeSecrets(edits: readonly Edits[], live: readonly KubeObject[] = []): Edits {
  const on = (side: keyof Edits): Edits[keyof Edits] =>
    edits.flatMap((one) => one[side]).map((edit) => ({ ...edit, object: secretOf(edit.object, live) }));
  const made = { base: on('base'), head: on('head') };
  const onlyOn = (side: keyof Edits, other: keyof Edits): Edits[keyof Edits] =>
    made[side].filter(({ object }) => !made[other].some((edit) => deepEqual(object, edit.object)));
  return { base: onlyOn('base', 'head'), head: onlyOn('head', 'base') };
}

/** What the operator fills in is taken from the live Secret. Without one, the cluster goes by the Secret's name. */
function secretOf(maker: KubeObject, live: readonly KubeObject[]): KubeObject {
  const template = mapAt(maker, ...(makers.find(({ kind }) => kind === maker.kind)?.template ?? []));
  const name = stringAt(maker, 'spec', 'target', 'name') ?? maker.metadata.name;
  const applied = live.find(({ metadata }) => metadata.name === name);
  const known = applied && clusterIn(applied);
  const literals = (...path: string[]): Record<string, string> =>
    Object.fromEntries(
      Object.entries(mapAt(template, ...path)).flatMap(([key, value]) =>
        typeof value === 'string' && !value.includes('{{') ? [[key, value]] : [],
      ),
    );
  const data = literals('data');
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name, labels: literals('metadata', 'labels'), annotations: literals('metadata', 'annotations') },
    stringData: {
      name: data.name ?? known?.name ?? name,
      server: data.server ?? known?.server ?? name,
      project: data.project ?? known?.project ?? '',
    },
  };
}
