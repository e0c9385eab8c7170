// Credentials are rarely in git, so many a cluster Secret is made by an operator, from a template that is.
import { deepEqual, getAt, mapAt, stringAt } from '../../../manifest/json.ts';
import type { KubeObject } from '../../../manifest/object.ts';
import type { EditedObject, Edits, Selector } from '../../../units/types.ts';
import { clusterIn, SECRET_TYPE } from './cluster-registry.ts';

const external = { apiVersion: 'external-secrets.io/v1', kind: 'ExternalSecret' };
const externalTemplate = ['spec', 'target', 'template'];
const makers = [
  { ...external, template: externalTemplate },
  // Without a template, it passes on its own labels and annotations.
  { ...external, template: [] },
  { apiVersion: 'bitnami.com/v1alpha1', kind: 'SealedSecret', template: ['spec', 'template'] },
];

export function clusterMakersIn(namespace: string): Selector[] {
  return makers.map((maker) => ({
    ...maker,
    namespace,
    label: [SECRET_TYPE, 'cluster'],
    reads: [['spec', 'target', 'name'], ...['name', 'project'].map((key) => [...maker.template, 'data', key])],
  }));
}

/** The edits that `clusterMakersIn` selects, each once, without those that make no cluster Secret. */
export function makersAmong(selected: readonly Edits[]): Edits {
  const on = (side: keyof Edits): EditedObject[] =>
    selected.flatMap((edits, index) =>
      edits[side].filter(({ object }) => deepEqual(templatePathOf(object), makers[index]?.template)),
    );
  return { base: on('base'), head: on('head') };
}

/** Whether its Secret stays when this maker is deleted. */
export function leavesItsSecret(maker: KubeObject): boolean {
  return ['Orphan', 'Merge'].includes(stringAt(maker, 'spec', 'target', 'creationPolicy') ?? '');
}

export function secretNameOf(maker: KubeObject): string {
  return stringAt(maker, 'spec', 'target', 'name') ?? maker.metadata.name;
}

/** The edits to makers, as edits to their Secrets. One that alters nothing which a generator sees is left out. */
export function asMadeSecrets(edits: Edits, live: readonly KubeObject[] = []): Edits {
  // A maker that renames its Secret fills in the same values.
  const appliedBy = (maker: KubeObject): KubeObject | undefined =>
    [maker, ...edits.base.flatMap(({ object }) => (object.metadata.name === maker.metadata.name ? object : []))]
      .map((version) => live.find(({ metadata }) => metadata.name === secretNameOf(version)))
      .find(Boolean);
  const on = (side: keyof Edits): EditedObject[] =>
    edits[side].map((edit) => ({ ...edit, object: secretOf(edit.object, appliedBy(edit.object)) }));
  const made = { base: on('base'), head: on('head') };
  const onlyOn = (side: keyof Edits, other: keyof Edits): EditedObject[] =>
    made[side].filter(({ object }) => !made[other].some((edit) => deepEqual(object, edit.object)));
  return { base: onlyOn('base', 'head'), head: onlyOn('head', 'base') };
}

function templatePathOf(maker: KubeObject): string[] {
  if (maker.kind !== external.kind) return ['spec', 'template'];
  return getAt(maker, externalTemplate) ? externalTemplate : [];
}

/** What the operator fills in is taken from the live Secret. Without one, the cluster goes by the Secret's name. */
function secretOf(maker: KubeObject, applied: KubeObject | undefined): KubeObject {
  const template = mapAt(maker, ...templatePathOf(maker));
  const name = secretNameOf(maker);
  const known = applied && clusterIn(applied);
  const filled = (path: string[], live: Record<string, string> = {}): Record<string, string> =>
    Object.fromEntries(
      Object.entries(mapAt(template, ...path)).flatMap(([key, written]) => {
        const value = typeof written === 'string' && !written.includes('{{') ? written : live[key];
        return value === undefined ? [] : [[key, value]];
      }),
    );
  const data = filled(['data']);
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: {
      name,
      labels: filled(['metadata', 'labels'], known?.labels),
      annotations: filled(['metadata', 'annotations'], known?.annotations),
    },
    stringData: {
      name: data.name ?? known?.name ?? name,
      server: data.server ?? known?.server ?? name,
      project: data.project ?? known?.project ?? '',
    },
  };
}
