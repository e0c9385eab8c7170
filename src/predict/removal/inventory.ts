import { presentObject } from '../../cluster/live-read.ts';
import { emptyObject, objectKey, refKey } from '../../manifest/object.ts';
import { messageOf } from '../../runtime/errors.ts';
import { objectsAndHooksOf } from '../../secrets/taint.ts';
import type { PredictionContext } from '../context.ts';
import { withMessage, type ObjectChange } from '../object/change.ts';
import type { Comparison } from '../unit/comparison.ts';
import { removalOf, type Remover } from './removal.ts';

/** Objects that only the controller's own record names: it prunes those too. */
export async function predictInventoryRemovals(
  comparison: Comparison,
  remove: Remover,
  context: PredictionContext,
): Promise<{ changes: ObjectChange[]; error?: string }> {
  const { base, head, baseCluster: cluster } = comparison;
  const deployer = ((comparison.relocated ? undefined : head) ?? base)?.rendering.deployer;
  if (!cluster || !deployer?.inventory) return { changes: [] };
  const inventory = await deployer
    .inventory(head ? 'left-unit' : 'unit-deleted')
    .catch((error: unknown) => messageOf(error));
  if (typeof inventory === 'string')
    return { changes: [], error: `what it has deployed could not be read: ${inventory}` };

  const rendered = [base, head].flatMap((side) => [
    ...objectsAndHooksOf(side?.rendering),
    ...(side?.rendering.prerequisites ?? []),
  ]);
  const known = new Set(rendered.map(objectKey));
  const refs = inventory.filter((ref) => !known.has(refKey(ref)));
  context.prefetch(cluster, refs);
  const cause = !head || comparison.relocated || comparison.baseProblem ? 'pr' : 'drift';
  const changes = refs.map(async (ref): Promise<ObjectChange[]> => {
    const read = await context.read(cluster, ref);
    if (read.state === 'absent') return [];
    const live = presentObject(read);
    const object = live ?? emptyObject(ref);
    const verdict = await remove(object, live);
    const onBase = await base?.rendering.deployer.remove({ reason: 'left-unit', object, live });
    const startsPruning = verdict.action === 'delete' && onBase?.action === 'orphan';
    const removal: ObjectChange = {
      ...removalOf(object, live, verdict),
      cause: startsPruning ? 'pr' : cause,
      faulty: read.state === 'failed',
    };
    const explained = withMessage(
      removal,
      comparison.baseProblem ? undefined : 'The controller has it on record, though the base does not render it.',
    );
    return [withMessage(explained, 'message' in read ? read.message : undefined)];
  });
  return { changes: (await Promise.all(changes)).flat() };
}
