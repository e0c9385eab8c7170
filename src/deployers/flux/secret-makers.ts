import { deepEqual, mapAt, type JsonMap } from '../../manifest/json.ts';
import type { KubeObject, ObjectRef } from '../../manifest/object.ts';
import { secretMakers, withoutSchedule } from '../../manifest/secret-makers.ts';
import type { Lookup } from './lookup.ts';

/** What the repository makes a Secret from. Only from `prepare`. */
export function findSecretMaker(
  secret: ObjectRef,
  { context }: Lookup,
): { kind: string; contents: JsonMap; isEdited: boolean } | undefined {
  for (const { apiVersion, kind, nameField } of secretMakers) {
    const reference = { ...secret, apiVersion, kind, nameField };
    const { object } = context.resolve(reference);
    const before = context.base ? context.base.resolve(reference).object : object;
    if (object)
      return {
        kind: object.kind,
        contents: contentsOf(object),
        isEdited: !deepEqual(contentsOf(before), contentsOf(object)),
      };
  }
  return undefined;
}

/** The part of its spec that may decide what the Secret holds. */
function contentsOf(maker: KubeObject | undefined): JsonMap {
  return mapAt(withoutSchedule(mapAt(maker, 'spec')));
}
