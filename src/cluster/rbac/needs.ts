import type { ObjectRef } from '../../manifest/object.ts';

/** One kind that planning touches. */
export interface Need {
  apiVersion: string;
  kind: string;
  /** Every namespace if left out. */
  namespace?: string;
  access: 'read' | 'dry-run';
}

export function needsOf(objects: readonly ObjectRef[], defaultNamespace: string): Need[] {
  return objects.map(({ apiVersion, kind, namespace }) => ({
    apiVersion,
    kind,
    namespace: namespace || defaultNamespace,
    access: 'dry-run',
  }));
}
