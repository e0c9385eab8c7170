import { listAt, mapAt, stringAt, type JsonMap } from './json.ts';
import type { KubeObject } from './object.ts';

/** One entry of `metadata.managedFields`. */
export interface Ownership {
  manager: string;
  operation: string;
  subresource: string | undefined;
  /** Of its last write, in a form that sorts as text. */
  time: string | undefined;
  /** A tree in which `f:name` is a field, `k:{…}` a list item by its keys, `v:…` one by its value, and `.` the node itself. */
  fields: JsonMap;
}

/** Who owns which fields of a live object. */
export function ownershipsOf(live: KubeObject): Ownership[] {
  return listAt(live, 'metadata', 'managedFields').map((entry) => ({
    manager: stringAt(entry, 'manager') ?? '',
    operation: stringAt(entry, 'operation') ?? '',
    subresource: stringAt(entry, 'subresource'),
    time: stringAt(entry, 'time'),
    fields: mapAt(entry, 'fieldsV1'),
  }));
}

/** The same without the owners of its status, which no apply touches. */
export function specOwnershipsOf(live: KubeObject): Ownership[] {
  return ownershipsOf(live).filter(({ subresource }) => subresource !== 'status');
}
