import { isMap, stringAt, type Json } from './json.ts';
import { groupOf, isKind, type KubeObject } from './object.ts';

/** A kind from which an operator makes a Secret. */
export interface SecretMaker {
  apiVersion: string;
  kind: string;
  /** The field that names the Secret, if they do not share a name. */
  nameField?: string;
  /** Where it states the Secret's labels, annotations and values, if the Secret can have any keys. */
  template?: { metadata: string[]; value: (key: string) => string[] };
}

const templateAt = (...path: string[]): SecretMaker['template'] => ({
  metadata: [...path, 'metadata'],
  value: (key) => [...path, 'data', key],
});

export const secretMakers: readonly SecretMaker[] = [
  {
    apiVersion: 'external-secrets.io/v1',
    kind: 'ExternalSecret',
    nameField: 'spec.target.name',
    template: templateAt('spec', 'target', 'template'),
  },
  { apiVersion: 'bitnami.com/v1alpha1', kind: 'SealedSecret', template: templateAt('spec', 'template') },
  { apiVersion: 'cert-manager.io/v1', kind: 'Certificate', nameField: 'spec.secretName' },
  {
    apiVersion: 'secrets.hashicorp.com/v1beta1',
    kind: 'VaultStaticSecret',
    nameField: 'spec.destination.name',
    template: {
      metadata: ['spec', 'destination'],
      value: (key) => ['spec', 'destination', 'transformation', 'templates', key, 'text'],
    },
  },
];

export function secretMakerOf(object: KubeObject): SecretMaker | undefined {
  return secretMakers.find(({ apiVersion, kind }) => isKind(object, groupOf(apiVersion), kind));
}

/** The name of a Secret, or of the one that is made from this object. */
export function secretNameOf(object: KubeObject): string {
  const field = secretMakerOf(object)?.nameField;
  return (field && stringAt(object, ...field.split('.'))) || object.metadata.name;
}

/** A maker's spec without how often it is carried out, which does not alter what the Secret holds. */
export function withoutSchedule(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutSchedule);
  if (!isMap(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !/^(refresh|resync)(Interval|After|Time)$/.test(key));
  return Object.fromEntries(kept.map(([key, item]) => [key, key === 'labels' ? item : withoutSchedule(item ?? null)]));
}
