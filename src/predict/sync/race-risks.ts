import { objectKey } from '../../manifest/object.ts';
import { BACKLOG_MAY_LOSE_DATA } from '../../plan/codes.ts';
import { gap, type Diagnostic } from '../../runtime/diagnostic.ts';
import type { PredictionContext } from '../context.ts';
import { losesData, scalesClaimsAway } from './backlog.ts';
import type { Synced } from './other-orders.ts';
import { isApplied } from './races.ts';
import { dataKindsAtRisk, type Doubt } from './unknown-backlog.ts';

/**
 * The kinds that may lose data in a `passing` sync, where no object of the settled one shows that: by scaling, by what
 * cannot be worked out, or because the new spec does not render. Only kinds, since a name may come from a Secret.
 */
export async function kindsLostInPassing(
  settled: Synced,
  passing: readonly Synced[],
  doubtAbout: (sync: Synced) => Doubt | undefined,
  context: PredictionContext,
): Promise<string[]> {
  if (passing.length === 0) return [];
  const doubted = async (sync: Synced): Promise<string[]> => {
    const doubt = doubtAbout(sync);
    const notes = sync.comparison.head?.rendering.notes?.filter(({ code }) => code === BACKLOG_MAY_LOSE_DATA) ?? [];
    return [
      ...(doubt ? await dataKindsAtRisk(sync.comparison, doubt, context) : []),
      ...notes.flatMap(({ facts }) => [facts.kinds].flat().map(String)),
    ];
  };
  const [known, ...unknown] = await Promise.all([settled, ...passing].map(doubted));
  const shown = new Set(
    settled.changes
      .filter((change) => change.cause === 'pr' && change.action !== 'orphan' && losesData(change))
      .map(({ object }) => objectKey(object)),
  );
  const lost = passing
    .flatMap(({ changes }) => changes.filter(isApplied))
    .filter(settled.comparison.problem ? losesData : scalesClaimsAway)
    .filter(({ object }) => settled.comparison.problem ?? !shown.has(objectKey(object)));
  const kinds = [...lost.map(({ object }) => object.kind), ...unknown.flat().filter((kind) => !known?.includes(kind))];
  return [...new Set(kinds)].sort();
}

export function noteOnRace(kinds: string[]): Diagnostic {
  const message = `If it syncs the new files before it gets its new spec or values, it could delete the data of: ${kinds.join(', ')}.`;
  return gap(BACKLOG_MAY_LOSE_DATA, message, { kinds, inRace: true });
}
