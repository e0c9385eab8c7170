import { objectKey, refOf, type KubeObject } from '../manifest/object.ts';
import type { UnitPair, UnitState } from '../units/types.ts';
import { atRest, forecastApplication, type Applications } from './application.ts';
import type { Cascade } from './cascade.ts';
import { predecessors } from './hash-suffix.ts';
import { forecastLeftovers } from './leftovers.ts';
import type { Neighbours } from './neighbours.ts';
import { withFacts, withMessage, type Outcome, type Version } from './outcome.ts';
import { forecastRemoval, type Remover } from './removal.ts';
import type { Run } from './run.ts';
import { keyOfObject, type RenderedSide } from './side.ts';
import type { Stage } from './stage.ts';
import { asSuccessor } from './succession.ts';

/** What working out a unit's objects draws on. */
export interface Surroundings {
  run: Run;
  applications: Applications;
  cascade: Cascade;
  neighbours: Neighbours;
}

/** What the merge does to the objects of one unit, before rules hide any of it. */
export interface UnitOutcomes {
  outcomes: Outcome[];
  /** Objects whose very names are generated. */
  generatedObjects: number;
  error?: string;
}

export async function unitOutcomes(stage: Stage, around: Surroundings): Promise<UnitOutcomes> {
  if (stage.problem) return { outcomes: [], generatedObjects: 0 };
  const { run, applications, cascade } = around;
  const versionsOf = (side: RenderedSide | undefined, staying: boolean): Version[] =>
    [...(side?.objects ?? [])].flatMap(([key, object]) => {
      const stays = !stage.relocated && Boolean(stage.base?.objects.has(key) && stage.head?.objects.has(key));
      return side && stays === staying ? { object, side } : [];
    });
  const { added, removed, generatedObjects } = await withoutRandomNames(
    versionsOf(stage.base, false),
    versionsOf(stage.head, false),
  );
  const earlier = predecessors(stage.relocated ? [] : removed, added);
  const succeeded = new Set(earlier.values());
  const remove = await cascade.removerOf(stage);

  const arrive = async (head: Version): Promise<Outcome | undefined> => {
    const predecessor = earlier.get(head);
    if (!predecessor) return arrival(head, stage, around);
    const [next, last] = await Promise.all([
      applications.of(stage, head.object),
      forecastRemoval(predecessor, remove, stage.baseCluster, run),
    ]);
    return next && asSuccessor(next, last);
  };
  const [rendered, leftovers, heldBack] = await Promise.all([
    Promise.all([
      ...versionsOf(stage.head, true).map(({ object }) => applications.of(stage, object)),
      ...added.map(arrive),
      ...removed.filter((base) => !succeeded.has(base)).map((base) => departure(base, remove, stage, around)),
      ...(stage.head?.rendering.prerequisites ?? []).map((object) => prerequisite(object, stage, around)),
    ]),
    forecastLeftovers(stage, remove, run),
    cascade.whyHeldBack(stage.pair),
  ]);
  const outcomes = [...rendered.filter((outcome) => outcome !== undefined), ...leftovers.outcomes].map(
    (outcome): Outcome =>
      heldBack && outcome.cause === 'pr' && outcome.action !== 'unchanged'
        ? { ...outcome, action: 'skip', message: heldBack, server: undefined }
        : outcome,
  );
  return { outcomes, generatedObjects, error: leftovers.error };
}

/** An object that is new to the unit: created, adopted, or taken over from another unit. */
async function arrival(
  head: Version,
  stage: Stage,
  { run, applications, neighbours }: Surroundings,
): Promise<Outcome | undefined> {
  const { pair, cluster } = stage;
  const { object } = head;
  if (stage.baseProblem) {
    const outcome = await applications.of(stage, object);
    // With no base to compare with, an object is listed only if the cluster would change, or is not consulted.
    if (outcome?.verified === 'git') return withMessage(outcome, 'The base does not render, so it may exist already.');
    return outcome?.action === 'unchanged' ? undefined : outcome;
  }
  const read = cluster && (await run.read(cluster, refOf(object)));
  if (read?.state === 'absent' || !object.metadata.name) return applications.of(stage, object);

  const state = pair.head as UnitState;
  const [origin, claimants] = await Promise.all([
    neighbours.originOf(pair, state, object),
    neighbours.claimantsOf(pair, state, object),
  ]);
  const applied = origin
    ? await forecastApplication({ base: origin, head }, cluster, run)
    : await applications.of(stage, object);
  const outcome = applied ?? atRest({ base: origin, head }, read?.state === 'present' ? read.object : undefined);
  const claimed = claimants.length > 0 ? withFacts(outcome, { alsoClaimedBy: idsOf(claimants) }) : outcome;
  if (!origin) return claimed;
  const isMove = outcome.action === 'update' || outcome.action === 'unchanged';
  return withFacts({ ...claimed, cause: 'pr', ...(isMove && { action: 'move' }) }, { movedFrom: origin.pair.id });
}

/** An object that the unit no longer deploys. */
async function departure(
  base: Version,
  remove: Remover,
  stage: Stage,
  { run, neighbours }: Surroundings,
): Promise<Outcome> {
  const outcome = await forecastRemoval(base, remove, stage.baseCluster, run);
  if (outcome.action === 'unchanged') return outcome;
  const state = stage.pair.base as UnitState;
  const keepers: { pair: UnitPair }[] = [];
  for (const claimant of await neighbours.claimantsOf(stage.pair, state, base.object)) {
    // One that did not have it before takes it over, which is a move.
    if ((await run.render(claimant.pair.base)).side?.objects.has(objectKey(base.object))) keepers.push(claimant);
  }
  if (keepers.length === 0) return outcome;
  const names = keepers.map(({ pair }) => pair.name).join(', ');
  // A controller prunes what it has on record, whoever else wants it.
  if (outcome.action === 'delete' && state.unit.declaration) {
    return withFacts(withMessage(outcome, `It is still deployed by ${names}, and will be created again.`), {
      alsoClaimedBy: idsOf(keepers),
    });
  }
  return {
    ...outcome,
    action: 'unchanged',
    after: outcome.before,
    message: `It leaves this unit, but is still deployed by ${names}.`,
  };
}

async function prerequisite(
  object: KubeObject,
  stage: Stage,
  { run, applications }: Surroundings,
): Promise<Outcome | undefined> {
  const key = objectKey(object);
  const base = stage.relocated ? undefined : stage.base;
  if (stage.head?.objects.has(key) || base?.objects.has(key)) return undefined;
  const isNew = !base?.rendering.prerequisites?.some((earlier) => objectKey(earlier) === key);
  const state = stage.cluster && (await run.read(stage.cluster, refOf(object))).state;
  if (state === 'present' || (state !== 'absent' && !isNew)) return undefined;
  const outcome = await applications.of(stage, object);
  const created = outcome && withFacts({ ...outcome, cause: isNew ? 'pr' : 'drift' }, { prerequisite: true });
  return created && withMessage(created, state === 'absent' ? undefined : 'It is created only if it is absent.');
}

function idsOf(holders: readonly { pair: UnitPair }[]): string[] {
  return holders.map(({ pair }) => pair.id).sort();
}

/** Sets aside the objects that every render names anew, provided that both sides have as many of them. */
async function withoutRandomNames(
  removed: Version[],
  added: Version[],
): Promise<{ removed: Version[]; added: Version[]; generatedObjects: number }> {
  const steady = async (versions: Version[]): Promise<Version[]> => {
    const again = await versions[0]?.side.again();
    return versions.filter(({ object }) => again?.has(keyOfObject(object)) !== false);
  };
  if (removed.length === 0 || added.length === 0) return { removed, added, generatedObjects: 0 };
  const [gone, come] = await Promise.all([steady(removed), steady(added)]);
  const generatedObjects = added.length - come.length;
  return generatedObjects === removed.length - gone.length
    ? { removed: gone, added: come, generatedObjects }
    : { removed, added, generatedObjects: 0 };
}
