import type { Change } from '../git/change.ts';
import { checkCoverage, type Coverage } from './coverage.ts';
import { Forest } from './forest.ts';
import { showChartsNewApis } from './new-apis.ts';
import { ancestorsOf } from './node.ts';
import { pairUnits, type NodePair } from './pairs.ts';
import { rivalFinder } from './rivals.ts';
import { idsInShard, isUnderPaths, requireUnitsUnder, type Shard } from './selection.ts';
import { createSides } from './side.ts';
import { submoduleErrors } from './submodules.ts';
import type { Targets } from './targets.ts';
import type { Controller, Services, UnitPair } from './types.ts';

export interface SurveyRequest {
  change: Change;
  services: Services;
  controllers: readonly Controller[];
  targets: Targets;
  /** Every unit is wanted, not only those that the change reaches. */
  everything: boolean;
  paths: readonly string[];
  /** Directories that are units even if they are bases or charts. Defaults to `paths`. */
  named?: readonly string[];
  shard?: Shard;
  /** Narrows further which units are wanted. Only those that are wanted get rendered. */
  wants?: (pair: UnitPair) => boolean;
}

export interface Survey extends Coverage {
  /** Every unit found, parents before children. */
  pairs: UnitPair[];
  /** Those that are wanted, rendered on both sides. */
  selected: UnitPair[];
  rivalsOf(pair: UnitPair): Promise<UnitPair[]>;
}

/** Finds the units of both sides, and renders those that are wanted. */
export async function surveyUnits(request: SurveyRequest): Promise<Survey> {
  const { change, services, controllers, targets, everything, paths, wants = () => true } = request;
  const changed = new Set(change.changedPaths);
  const forest = new Forest(createSides(change, services), { controllers, targets, renderings: new Map() });
  await forest.grow({ changed, everything, named: request.named ?? paths });

  let pairs = pairUnits(forest, changed);
  requireUnitsUnder(paths, pairs, forest);
  const isReached = (pair: NodePair): boolean =>
    (everything || pair.affected) && isUnderPaths(pair, paths) && wants(pair);
  const known = new Set(pairs.map(({ id }) => id));
  const shard = idsInShard(pairs.filter(isReached), request.shard);
  // Only the shard that renders a unit can find the children that it turns out to declare.
  const isOurs = (pair: NodePair): boolean =>
    shard.has([pair, ...ancestorsOf(pair)].find(({ id }) => known.has(id))?.id ?? '');
  const select = (): NodePair[] => pairs.filter((pair) => isReached(pair) && (!request.shard || isOurs(pair)));

  for (let count = 0; count !== pairs.length;) {
    count = pairs.length;
    await Promise.allSettled(select().flatMap(({ base, head }) => [head?.render(), base?.render()]));
    await forest.settled();
    pairs = pairUnits(forest, changed);
  }
  const selected = select();
  if (!everything) await showChartsNewApis(forest, selected, pairs.filter(isReached));

  const coverage = await checkCoverage(forest, pairs, changed);
  const findRivals = rivalFinder(pairs, forest);
  return {
    pairs,
    selected,
    unreadFiles: coverage.unreadFiles,
    notes: [...forest.notes, ...coverage.notes],
    errors: [...new Set([...forest.errors, ...coverage.errors, ...(await submoduleErrors(forest, pairs, changed))])],
    rivalsOf: (pair) => findRivals(pair as NodePair),
  };
}
