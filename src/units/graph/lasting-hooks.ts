import type { KubeObject } from '../../manifest/object.ts';
import { isCrd } from '../../manifest/scope.ts';
import { isSecret } from '../../manifest/secret.ts';
import type { Rendering } from '../types.ts';

/**
 * The hooks that stay in the cluster, where other units find them like any object. One that runs only on installation
 * does not follow later edits, so the cluster is asked for it. Only a CRD counts even then, since its scope cannot change.
 */
export function lastingHooksOf(rendering: Rendering): KubeObject[] {
  const { hooks = [], sync, again } = rendering;
  const fleeting = new Set(fleetingHooksOf(rendering));
  return hooks.flatMap(({ object, phases }) => {
    const policy = sync?.hookPolicy?.(object, phases);
    if (!policy || fleeting.has(object)) return [];
    // A second render would make up another password, and the cluster has the true one.
    if (again && isSecret(object)) return [];
    return policy.phase !== undefined || isCrd(object) ? object : [];
  });
}

/** The hooks that are deleted once they have run, and so leave nothing for another unit to read. */
export function fleetingHooksOf({ hooks = [], sync }: Rendering): KubeObject[] {
  return hooks.flatMap(({ object, phases }) => (sync?.hookPolicy?.(object, phases).deletedOnSuccess ? object : []));
}
