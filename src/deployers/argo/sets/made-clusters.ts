// Credentials are rarely in git, so many a cluster Secret is made by an operator, from a template that is.
import {
  deepEqual,
  getAt,
  listAt,
  mapAt,
  stringAt,
  toJson,
  type FieldPath,
  type Json,
  type JsonMap,
} from '../../../manifest/json.ts';
import type { KubeObject } from '../../../manifest/object.ts';
import { secretMakerOf, secretNameOf, withoutSchedule } from '../../../manifest/secret-makers.ts';
import type { EditedObject, Edits } from '../../../units/types.ts';
import { isSet } from '../spec.ts';
import { clusterIn, SECRET_TYPE } from './cluster-registry.ts';

/** The keys of a cluster Secret that a generator sees. */
const seenKeys = ['name', 'server', 'project'];
const externalTemplate = ['spec', 'target', 'template'];

/** Where a maker states its Secret's labels and annotations. An ExternalSecret without a template passes on its own. */
export function metadataPathOf(maker: KubeObject): string[] | undefined {
  const path = secretMakerOf(maker)?.template?.metadata;
  return path && maker.kind === 'ExternalSecret' && !getAt(maker, externalTemplate) ? ['metadata'] : path;
}

export function makesClusterSecret(object: KubeObject): boolean {
  const path = metadataPathOf(object);
  return path !== undefined && stringAt(object, ...path, 'labels', SECRET_TYPE) === 'cluster';
}

/** The fields from which `asMadeSecrets` takes what a generator sees. */
export function seenFieldsOf(maker: KubeObject): FieldPath[] {
  const { nameField = 'metadata.name', template } = secretMakerOf(maker) ?? {};
  return [
    nameField.split('.'),
    ...['labels', 'annotations'].map((field) => [...(metadataPathOf(maker) ?? []), field]),
    ...(template ? seenKeys.map(template.value) : []),
  ];
}

/** Leaves out the makers that write nothing. One that stops writing leaves its Secret as it is. */
export function withoutIdleMakers({ base, head }: Edits): Edits {
  const writes = ({ object }: EditedObject): boolean => creationPolicyOf(object) !== 'None';
  const idle = new Set(head.flatMap((edit) => (writes(edit) ? [] : secretNameOf(edit.object))));
  return {
    base: base.filter((edit) => writes(edit) && !idle.has(secretNameOf(edit.object))),
    head: head.filter(writes),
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

/** The edits to makers, as edits to their Secrets. One that alters nothing which a generator sees is left out. */
export function asMadeSecrets(edits: Edits, live: readonly KubeObject[] = []): Edits {
  const on = (side: keyof Edits): EditedObject[] =>
    edits[side].map((edit) => ({ ...edit, object: secretOf(edit.object, appliedBy(edit.object, edits, live)) }));
  const made = { base: on('base'), head: on('head') };
  const onlyOn = (side: keyof Edits, other: keyof Edits): EditedObject[] =>
    made[side].filter(({ object }) => !made[other].some((edit) => deepEqual(object, edit.object)));
  return { base: onlyOn('base', 'head'), head: onlyOn('head', 'base') };
}

/** The edited makers whose Secrets `asMadeSecrets` can only guess: what the operator fills in may not stay as it is. */
export function guessedAmong(edits: Edits, live: readonly KubeObject[] = []): EditedObject[] {
  return edits.head.filter(({ object }) => {
    const before = edits.base.find(
      (edit) =>
        edit.object.metadata.name === object.metadata.name || secretNameOf(edit.object) === secretNameOf(object),
    )?.object;
    if (!deepEqual(before && sourcesOf(before), sourcesOf(object))) return true;
    // Which sets select the cluster depends on labels that only the live Secret shows.
    const labels = Object.values(metadataOf(object, 'labels'));
    const hidesLabels = labels.some(isTemplate) || templatesFrom(object).some(({ target }) => target === 'Labels');
    const isAltered = !deepEqual(before && secretOf(before, undefined), secretOf(object, undefined));
    return hidesLabels && isAltered && !appliedBy(object, edits, live);
  });
}

export function templatesFrom(maker: KubeObject): JsonMap[] {
  return listAt(maker, ...externalTemplate, 'templateFrom').map((entry) => mapAt(entry));
}

/** All that decides the parts of a cluster which the operator fills in. Undefined if it fills in only credentials. */
function sourcesOf(maker: KubeObject): Json | undefined {
  const { target, template: _template, destination, data: _data, encryptedData, ...remote } = mapAt(maker, 'spec');
  const written = [
    ...seenKeys.map((key) => [key, valueOf(maker, key)] as const),
    ...['labels', 'annotations'].flatMap((field) =>
      Object.entries(metadataOf(maker, field)).map(([key, value]) => [`${field}.${key}`, value] as const),
    ),
  ];
  const templates = Object.fromEntries(written.flatMap(([key, value]) => (isTemplate(value) ? [[key, value]] : [])));
  const included = templatesFrom(maker);
  const text = toJson(Object.values(templates));
  const readsAll = included.length > 0 || /[ ({]\.[ |)}]/.test(text);
  // An ExternalSecret's template replaces the keys that it fetches.
  const replaces =
    isSet(getAt(target, ['template', 'data'])) && stringAt(target, 'template', 'mergePolicy') !== 'Merge';
  const passed = replaces ? [] : seenKeys.filter((key) => valueOf(maker, key) === undefined);
  const isRead = (key: string): boolean => readsAll || passed.includes(key) || text.includes(key);
  const keyed = [
    ...listAt(maker, 'spec', 'data').map((entry) => [stringAt(entry, 'secretKey') ?? '', entry] as const),
    ...Object.entries(mapAt(encryptedData)),
  ].filter(([key]) => isRead(key));
  const fetchesAnyKey = isSet(remote.dataFrom) || destination !== undefined;
  if (!isSet(templates) && included.length + keyed.length === 0 && !(fetchesAnyKey && passed.length > 0))
    return undefined;
  const { templates: _own, ...filters } = mapAt(destination, 'transformation');
  return [templates, included, Object.fromEntries(keyed), withoutSchedule(remote), filters];
}

/** The live Secret of a maker. One that renames its Secret fills in the same values. */
function appliedBy(maker: KubeObject, { base }: Edits, live: readonly KubeObject[]): KubeObject | undefined {
  return [maker, ...base.flatMap(({ object }) => (object.metadata.name === maker.metadata.name ? object : []))]
    .map((version) => live.find(({ metadata }) => metadata.name === secretNameOf(version)))
    .find(Boolean);
}

function creationPolicyOf(maker: KubeObject): string {
  return stringAt(maker, 'spec', 'target', 'creationPolicy') ?? 'Owner';
}

function metadataOf(maker: KubeObject, field: string): JsonMap {
  return mapAt(maker, ...(metadataPathOf(maker) ?? []), field);
}

function valueOf(maker: KubeObject, key: string): Json | undefined {
  const path = secretMakerOf(maker)?.template?.value(key);
  return path && getAt(maker, path);
}

function isTemplate(written: Json | undefined): written is string {
  return typeof written === 'string' && written.includes('{{');
}

function literal(written: Json | undefined): string | undefined {
  return typeof written === 'string' && !written.includes('{{') ? written : undefined;
}

/** What the operator fills in is taken from the live Secret. Without one, the cluster goes by the Secret's name. */
function secretOf(maker: KubeObject, applied: KubeObject | undefined): KubeObject {
  const name = secretNameOf(maker);
  const known = applied && clusterIn(applied);
  const filled = (field: string, live: Record<string, string> = {}): Record<string, string> =>
    Object.fromEntries(
      Object.entries(metadataOf(maker, field)).flatMap(([key, written]) => {
        const value = literal(written) ?? live[key];
        return value === undefined ? [] : [[key, value]];
      }),
    );
  const data = (key: string): string | undefined => literal(valueOf(maker, key));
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
