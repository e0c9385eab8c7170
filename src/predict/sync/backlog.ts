import { PathSet } from '../../diff/path.ts';
import { stringAt } from '../../manifest/json.ts';
import { holdsData } from '../../manifest/operator-data.ts';
import { ordinalsOf } from '../../manifest/workload.ts';
import { hasEffect, withFacts, withMessage, type ObjectChange } from '../object/change.ts';
import { pathsOf } from '../object/request.ts';

/** What waits for a sync that only the merge brings about is the merge's doing, whoever wrote it. */
export function asBacklog(change: ObjectChange): ObjectChange {
  if (!hasEffect(change) || (change.action === 'reject' && !isDestructive(change))) return change;
  const tolerated = new PathSet(pathsOf(change.policy?.ignoreDrift, change.object, change.live));
  const fields = change.fields.map((field) =>
    tolerated.covers(field.path) ? field : { ...field, cause: 'pr' as const },
  );
  if (change.cause === 'pr') return { ...change, fields };
  const isTolerated =
    change.action === 'update' ? fields.every(({ cause }) => cause === 'drift') : tolerated.covers([]);
  if (isTolerated) return change;
  const released = withFacts({ ...change, fields, cause: 'pr' }, { backlog: true });
  return withMessage(released, 'It has been waiting for a sync, which this change brings about.');
}

/** The live object goes, whether or not another takes its place. */
export function isDestructive({ action, facts }: ObjectChange): boolean {
  return action === 'delete' || action === 'replace' || Boolean(facts?.deletedFirst);
}

export function losesData(change: ObjectChange): boolean {
  const { object, live, facts } = change;
  if (isDestructive(change) || facts?.atRiskInRace)
    return holdsData(live ?? object) || facts?.takesWithIt !== undefined;
  return scalesClaimsAway(change);
}

/** A StatefulSet drops pods, and their claims with them. */
export function scalesClaimsAway({ before, after }: ObjectChange): boolean {
  const whenScaled = stringAt(after, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenScaled');
  if (!before || !after || whenScaled !== 'Delete') return false;
  const [from, to] = [ordinalsOf(before), ordinalsOf(after)];
  return from.count > 0 && (to.start > from.start || to.end < from.end);
}
