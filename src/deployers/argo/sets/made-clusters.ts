// Credentials are rarely in git, so many a cluster Secret is made by an operator, from a template that is.
import { deepEqual, getAt, mapAt, stringAt, type Json } from '../../../manifest/json.ts';
import type { KubeObject } from '../../../manifest/object.ts';
import type { EditedObject, Edits, Selector } from '../../../units/types.ts';
import { clusterIn, SECRET_TYPE } from './cluster-registry.ts';

/** Where a kind says what its Secret is to hold. */
interface Layout {
  apiVersion: string;
  kind: string;
  metadata: string[];
  field: (key: string) => string[];
}

const withTemplate = (...template: string[]): Pick<Layout, 'metadata' | 'field'> => ({
  metadata: [...template, 'metadata'],
  field: (key) => [...template, 'data', key],
});
const external = { apiVersion: 'external-secrets.io/v1', kind: 'ExternalSecret' };
const externalTemplate = ['spec', 'target', 'template'];
const templated: Layout = { ...external, ...withTemplate(...externalTemplate) };
// Without a template, it passes on its own labels and annotations.
const bare: Layout = { ...external, ...withTemplate() };
const layouts: Layout[] = [
  templated,
  bare,
  { apiVersion: 'bitnami.com/v1alpha1', kind: 'SealedSecret', ...withTemplate('spec', 'template') },
  {
    apiVersion: 'secrets.hashicorp.com/v1beta1',
    kind: 'VaultStaticSecret',
    metadata: ['spec', 'destination'],
    field: (key) => ['spec', 'destination', 'transformation', 'templates', key, 'text'],
  },
];
const namePaths = ['target', 'destination'].map((field) => ['spec', field, 'name']);

export function clusterMakersIn(namespace: string): Selector[] {
  return layouts.map(({ field, ...layout }) => ({
    ...layout,
    namespace,
    label: [SECRET_TYPE, 'cluster'],
    reads: [...namePaths, ...['name', 'project'].map(field)],
  }));
}

/** The edits that `clusterMakersIn` selects, each once, without those that make no cluster Secret. */
export function makersAmong(selected: readonly Edits[]): Edits {
  const on = (side: keyof Edits): EditedObject[] =>
    selected.flatMap((edits, index) => edits[side].filter(({ object }) => layoutOf(object) === layouts[index]));
  const writes = ({ object }: EditedObject): boolean => creationPolicyOf(object) !== 'None';
  // One that stops writing leaves its Secret as it is.
  const idle = new Set(on('head').flatMap((edit) => (writes(edit) ? [] : secretNameOf(edit.object))));
  return {
    base: on('base').filter((edit) => writes(edit) && !idle.has(secretNameOf(edit.object))),
    head: on('head').filter(writes),
  };
}

/** Whether its Secret stays when this maker is deleted. */
export function leavesItsSecret(maker: KubeObject): boolean {
  const annotations = mapAt(maker, 'spec', 'template', 'metadata', 'annotations');
  return (
    ['Orphan', 'Merge'].includes(creationPolicyOf(maker)) ||
    annotations['sealedsecrets.bitnami.com/skip-set-owner-references'] === 'true'
  );
}

export function secretNameOf(maker: KubeObject): string {
  return namePaths.map((path) => stringAt(maker, ...path)).find(Boolean) ?? maker.metadata.name;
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

function creationPolicyOf(maker: KubeObject): string {
  return stringAt(maker, 'spec', 'target', 'creationPolicy') ?? 'Owner';
}

function layoutOf(maker: KubeObject): Layout {
  if (maker.kind === external.kind) return getAt(maker, externalTemplate) ? templated : bare;
  return layouts.find(({ kind }) => kind === maker.kind) ?? bare;
}

function literal(written: Json | undefined): string | undefined {
  return typeof written === 'string' && !written.includes('{{') ? written : undefined;
}

/** What the operator fills in is taken from the live Secret. Without one, the cluster goes by the Secret's name. */
function secretOf(maker: KubeObject, applied: KubeObject | undefined): KubeObject {
  const layout = layoutOf(maker);
  const name = secretNameOf(maker);
  const known = applied && clusterIn(applied);
  const filled = (field: string, live: Record<string, string> = {}): Record<string, string> =>
    Object.fromEntries(
      Object.entries(mapAt(maker, ...layout.metadata, field)).flatMap(([key, written]) => {
        const value = literal(written) ?? live[key];
        return value === undefined ? [] : [[key, value]];
      }),
    );
  const data = (key: string): string | undefined => literal(getAt(maker, layout.field(key)));
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: {
      name,
      labels: filled('labels', known?.labels),
      annotations: filled('annotations', known?.annotations),
    },
    stringData: {
      name: data('name') ?? known?.name ?? name,
      server: data('server') ?? known?.server ?? name,
      project: data('project') ?? known?.project ?? '',
    },
  };
}
