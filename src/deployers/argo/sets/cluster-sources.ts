// Any kind can make a cluster Secret, but the label that registers one has to be written somewhere.
import { isMap, mapAt, stringAt, type Json } from '../../../manifest/json.ts';
import { groupOf, type KubeObject } from '../../../manifest/object.ts';
import { isSecret, secretEntriesOf } from '../../../manifest/secret.ts';
import { digestOf } from '../../../runtime/hash.ts';
import type { Selector } from '../../../units/types.ts';
import type { FoundObject, RepositoryIndex } from '../repository-index.ts';
import { mapsAt } from '../spec.ts';
import { SECRET_TYPE } from './cluster-registry.ts';
import { makesClusterSecret, metadataPathOf, seenFieldsOf, templatesFrom } from './made-clusters.ts';

// Also as a JSON pointer or with escaped dots. Argo CD's other values for the label are for repositories and forges.
const labelInText = /argoproj\\*\.io(?:\/|~1)secret-type(?!\W*(repo|scm-creds))/;
const otherType = /^(repo|scm-creds)/;

/** By group and kind. They only read or describe Secrets, or they are units, whose objects are judged in their place. */
const writesNoSecret =
  /^(rbac\.authorization|apiextensions|networking)\.k8s\.io\/|\/(Validating\w+|PrometheusRule)$|^fluxcd\.controlplane\.io\/ResourceSet$|^argoproj\.io\/(Application|ApplicationSet|AppProject)$|\.toolkit\.fluxcd\.io\//;

export function hasClusterLabel(object: KubeObject): boolean {
  return isSecret(object) && object.metadata.labels?.[SECRET_TYPE] === 'cluster';
}

/** Whether the label is in it at any depth, or in text. A value that is templated or encrypted may be `cluster`. */
export function mentionsLabel(value: Json | undefined): boolean {
  if (typeof value === 'string') return value.includes('secret-type') && labelInText.test(value);
  if (Array.isArray(value)) return value.some(mentionsLabel);
  if (!isMap(value)) return false;
  for (const key in value) {
    const item = value[key];
    if (mentionsLabel(key) ? !(typeof item === 'string' && otherType.test(item)) : mentionsLabel(item)) return true;
  }
  return false;
}

/** The written objects that carry the label and are no cluster Secrets. */
export async function declaredSources(index: RepositoryIndex): Promise<FoundObject[]> {
  const found = await index.objectsMentioning(SECRET_TYPE);
  return found.filter(({ object }) => !hasClusterLabel(object) && carriesLabel(object));
}

/** Selects the objects that carry the label, and those that work with one of the `declared`, which do. */
export function clusterSources(declared: readonly KubeObject[]): Selector {
  const templates = new Set(declared.flatMap(templateNamesOf));
  const labelledTemplates = new Set(declared.filter(isData).map(({ metadata }) => metadata.name));
  // A Crossplane claim has the kind of its composite, by convention without the X.
  const composed = new Set(
    declared.flatMap((object) => stringAt(object, 'spec', 'compositeTypeRef', 'kind') ?? []).map(withoutX),
  );
  return {
    key: digestOf('cluster sources', [...templates], [...labelledTemplates], [...composed]),
    selects: (object) =>
      carriesLabel(object) ||
      (composed.has(withoutX(object.kind)) && object.apiVersion.includes('.')) ||
      (isData(object)
        ? templates.has(object.metadata.name)
        : templateNamesOf(object).some((name) => labelledTemplates.has(name))),
    reads(object) {
      if (makesClusterSecret(object)) return seenFieldsOf(object);
      if (!hasClusterLabel(object)) return [['metadata', 'name']];
      return [
        ...['labels', 'annotations'].map((field) => ['metadata', field]),
        ...['data', 'stringData'].map((field) => [field, 'project']),
      ];
    },
  };
}

function carriesLabel(object: KubeObject): boolean {
  if (writesNoSecret.test(`${groupOf(object.apiVersion)}/${object.kind}`) || onlyValidates(object)) return false;
  // It only reads what it selects, but the store that it writes to may be a cluster.
  if (/^(Cluster)?PushSecret$/.test(object.kind)) {
    const { selector: _read, ...written } = mapAt(
      object.spec,
      ...(object.kind === 'PushSecret' ? [] : ['pushSecretSpec']),
    );
    return mentionsLabel(written);
  }
  // These pass on the labels of their template, and not their own.
  if (metadataPathOf(object)?.[0] === 'spec') return mentionsLabel(object.spec);
  return mentionsLabel(object) || secretEntriesOf(object).some(({ value }) => mentionsLabel(value));
}

function onlyValidates(object: KubeObject): boolean {
  const rules = groupOf(object.apiVersion) === 'kyverno.io' ? mapsAt(object, 'spec', 'rules') : [];
  return rules.length > 0 && !rules.some((rule) => (rule.generate ?? rule.mutate) && mentionsLabel(rule));
}

function templateNamesOf(object: KubeObject): string[] {
  return templatesFrom(object).flatMap(({ configMap, secret }) => stringAt(mapAt(configMap ?? secret), 'name') ?? []);
}

function isData(object: KubeObject): boolean {
  return object.apiVersion === 'v1' && ['ConfigMap', 'Secret'].includes(object.kind);
}

function withoutX(kind: string): string {
  return kind.replace(/^X(?=[A-Z])/, '');
}
