import type { Cluster } from '../cluster/types.ts';
import { withoutNoise } from '../diff/noise.ts';
import { refOf, type KubeObject } from '../manifest/object.ts';
import type { Removal } from '../units/types.ts';
import { withMessage, type Outcome, type Version } from './outcome.ts';
import type { Run } from './run.ts';

/** Says whether an object that is no longer deployed is deleted or left behind. */
export type Remover = (object: KubeObject, live: KubeObject | undefined) => Promise<Removal>;

/** What becomes of an object that the base renders and the head does not. */
export async function forecastRemoval(
  base: Version,
  remove: Remover,
  cluster: Cluster | undefined,
  run: Run,
): Promise<Outcome> {
  const { object } = base;
  const read = cluster && (await run.read(cluster, refOf(object)));
  const live = read?.state === 'present' ? read.object : undefined;
  const outcome: Outcome = { ...removalOf(object, live, await remove(object, live)), base };
  if (!read || read.state === 'present') return outcome;
  if (read.state === 'absent') {
    return {
      ...outcome,
      action: 'unchanged',
      verified: 'partial',
      before: null,
      message: 'It is not in the cluster, so there is nothing to remove.',
    };
  }
  return { ...withMessage(outcome, `Compared git to git: ${read.message}`), faulty: read.state === 'failed' };
}

/** A removal is never dry-run, so having read the object is as far as it can be verified. */
export function removalOf(object: KubeObject, live: KubeObject | undefined, { action, message }: Removal): Outcome {
  const before = withoutNoise(live ?? object);
  return {
    object,
    live,
    action,
    message,
    cause: 'pr',
    verified: live ? 'partial' : 'git',
    before,
    after: null,
    fields: [],
  };
}
