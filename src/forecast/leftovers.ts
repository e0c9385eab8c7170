import { objectKey, refKey } from '../manifest/object.ts';
import { messageOf } from '../runtime/errors.ts';
import { withMessage, type Outcome } from './outcome.ts';
import { removalOf, type Remover } from './removal.ts';
import type { Run } from './run.ts';
import type { Stage } from './stage.ts';

/** Objects that only the controller's own record names: it prunes those too. */
export async function forecastLeftovers(
  stage: Stage,
  remove: Remover,
  run: Run,
): Promise<{ outcomes: Outcome[]; error?: string }> {
  const { base, head, baseCluster: cluster } = stage;
  const deployer = ((stage.relocated ? undefined : head) ?? base)?.rendering.deployer;
  if (!cluster || !deployer?.inventory) return { outcomes: [] };
  const inventory = await deployer.inventory().catch((error: unknown) => messageOf(error));
  if (typeof inventory === 'string')
    return { outcomes: [], error: `what it has deployed could not be read: ${inventory}` };

  const rendered = [base, head].flatMap((side) => {
    const { objects = [], hooks = [], prerequisites = [] } = side?.rendering ?? {};
    return [...objects, ...hooks.map(({ object }) => object), ...prerequisites];
  });
  const known = new Set(rendered.map(objectKey));
  const refs = inventory.filter((ref) => !known.has(refKey(ref)));
  run.prefetch(cluster, refs);
  const cause = !head || stage.relocated || stage.baseProblem ? 'pr' : 'drift';
  const outcomes = refs.map(async (ref): Promise<Outcome[]> => {
    const read = await run.read(cluster, ref);
    if (read.state === 'absent') return [];
    const live = read.state === 'present' ? read.object : undefined;
    const { apiVersion, kind, name, namespace } = ref;
    const object = live ?? { apiVersion, kind, metadata: { name, ...(namespace && { namespace }) } };
    const removal: Outcome = {
      ...removalOf(object, live, await remove(object, live)),
      cause,
      faulty: read.state === 'failed',
    };
    const explained = withMessage(
      removal,
      stage.baseProblem ? undefined : 'The controller has it on record, though the base does not render it.',
    );
    return [withMessage(explained, 'message' in read ? read.message : undefined)];
  });
  return { outcomes: (await Promise.all(outcomes)).flat() };
}
