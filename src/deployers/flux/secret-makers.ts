import { deepEqual, mapAt, stringsAt, type JsonMap } from '../../manifest/json.ts';
import type { KubeObject, ObjectRef } from '../../manifest/object.ts';
import { secretMakers, withoutSchedule } from '../../manifest/secret-makers.ts';
import type { Lookup } from './lookup.ts';

const clusterWide = { apiVersion: 'external-secrets.io/v1', kind: 'ClusterExternalSecret' };
const clusterWideNames = ['spec.externalSecretSpec.target.name', 'spec.externalSecretName'];

/** What the repository makes a Secret from. Only from `prepare`. */
export function findSecretMaker(
  secret: ObjectRef,
  { context }: Lookup,
): { kind: string; contents: JsonMap; isEdited: boolean } | undefined {
  const references = [
    ...secretMakers.map(({ apiVersion, kind, nameField }) => ({ ...secret, apiVersion, kind, nameField })),
    ...clusterWideNames.map((nameField) => ({ ...clusterWide, name: secret.name, nameField })),
  ];
  for (const reference of references) {
    const { object } = context.resolve(reference);
    const before = context.base ? context.base.resolve(reference).object : object;
    if (object && reaches(object, secret.namespace ?? ''))
      return {
        kind: object.kind,
        contents: contentsOf(object),
        isEdited: !deepEqual(contentsOf(before), contentsOf(object)),
      };
  }
  return undefined;
}

/** A selector may choose any namespace, since their labels are not known here. */
function reaches(maker: KubeObject, namespace: string): boolean {
  const { namespaceSelector, namespaceSelectors } = mapAt(maker, 'spec');
  const selects = Boolean(namespaceSelector ?? namespaceSelectors);
  return maker.kind !== clusterWide.kind || selects || stringsAt(maker, 'spec', 'namespaces').includes(namespace);
}

/** The part of its spec that may decide what the Secret holds. */
function contentsOf(maker: KubeObject | undefined): JsonMap {
  return mapAt(withoutSchedule(mapAt(maker, 'spec')));
}
