import type { Cluster } from '../cluster/types.ts';
import { objectKey, refKey, refOf, type KubeObject } from '../manifest/object.ts';
import { messageOf } from '../runtime/errors.ts';
import { remember } from '../runtime/memo.ts';
import type { Removal, UnitPair, UnitState } from '../units/types.ts';
import { forecastApplication } from './application.ts';
import { predecessors } from './hash-suffix.ts';
import type { Neighbours } from './neighbours.ts';
import { withFacts, withMessage, type Outcome } from './outcome.ts';
import { forecastRemoval, removalOf, type Remover } from './removal.ts';
import type { Run } from './run.ts';
import type { Stage, Stages } from './stage.ts';
import { asSuccessor } from './succession.ts';

/** What the merge does to the objects of one unit, before rules hide any of it. */
export interface UnitOutcomes {
  outcomes: Outcome[];
  /** Objects whose very names are generated. */
  generatedObjects: number;
  error?: string;
}

/** Works out the outcome of each object of a unit, and what a parent's outcomes mean for its children. */
export class UnitForecasts {
  private readonly applications = new Map<Stage, Map<KubeObject, Promise<Outcome | undefined>>>();
  private readonly removers = new Map<UnitPair, Promise<Remover>>();

  constructor(
    private readonly run: Run,
    private readonly stages: Stages,
    private readonly neighbours: Neighbours,
  ) {}

  async of(stage: Stage): Promise<UnitOutcomes> {
    if (stage.problem) return { outcomes: [], generatedObjects: 0 };
    const { base, head } = stage;
    const stays = (key: string): boolean =>
      !stage.relocated && Boolean(base?.objects.has(key) && head?.objects.has(key));
    const entries = [...(head?.objects ?? [])];
    let added = entries.flatMap(([key, object]) => (stays(key) ? [] : object));
    let removed = [...(base?.objects ?? [])].flatMap(([key, object]) => (stays(key) ? [] : object));
    const random = await randomlyNamed(stage, removed, added);
    [added, removed] = [added.filter((object) => !random.has(object)), removed.filter((object) => !random.has(object))];
    const earlier = stage.relocated ? new Map<KubeObject, KubeObject>() : predecessors(removed, added);
    const succeeded = new Set(earlier.values());

    const [applied, arrived, departed, needed, leftovers] = await Promise.all([
      Promise.all(entries.flatMap(([key, object]) => (stays(key) ? this.application(stage, object, key) : []))),
      Promise.all(added.map((object) => this.arrival(stage, object, earlier.get(object)))),
      Promise.all(removed.filter((object) => !succeeded.has(object)).map((object) => this.departure(stage, object))),
      this.prerequisites(stage),
      this.leftovers(stage),
    ]);
    const outcomes = [...applied, ...arrived, ...departed, ...needed, ...leftovers.outcomes].filter(
      (outcome) => outcome !== undefined,
    );
    const held = await this.whyHeldBack(stage.pair);
    return {
      outcomes: held ? outcomes.map((outcome) => heldBack(outcome, held)) : outcomes,
      generatedObjects: random.size / 2,
      error: leftovers.error,
    };
  }

  /** Why merging alone does not deploy the unit: its own reason, or that of a parent that has yet to apply its declaration. */
  async waitingOf(pair: UnitPair): Promise<string | undefined> {
    const own = pair.head?.unit.waiting;
    if (own || !pair.parent) return own;
    const isRedeclared = pair.head ? (await this.declarationOf(pair))?.cause === 'pr' : true;
    const above = isRedeclared ? await this.waitingOf(pair.parent) : undefined;
    return above && (above.startsWith('Its parent ') ? above : `Its parent ${pair.parent.name} waits: ${above}`);
  }

  private application(stage: Stage, object: KubeObject, key: string): Promise<Outcome | undefined> {
    return remember(
      remember(this.applications, stage, () => new Map()),
      object,
      async () => {
        if (!stage.head) return undefined;
        const earlier = stage.relocated ? undefined : stage.base?.objects.get(key);
        const base = stage.base && earlier && { object: earlier, side: stage.base };
        return forecastApplication({ base, head: { object, side: stage.head } }, stage.cluster, this.run);
      },
    );
  }

  private async arrival(
    stage: Stage,
    object: KubeObject,
    predecessor: KubeObject | undefined,
  ): Promise<Outcome | undefined> {
    const { pair, cluster } = stage;
    if (!stage.head || !pair.head) return undefined;
    const head = { object, side: stage.head };
    if (predecessor) {
      const [next, last] = await Promise.all([this.application(stage, object, ''), this.removal(stage, predecessor)]);
      return next && asSuccessor(next, last);
    }
    const isAbsent = cluster && (await this.run.read(cluster, refOf(object))).state === 'absent';
    if (isAbsent || stage.baseProblem) return withUnknownBase(await this.application(stage, object, ''), stage);

    const [origin, claimants] = await Promise.all([
      this.neighbours.originOf(pair, pair.head, object),
      this.neighbours.claimantsOf(pair, pair.head, object),
    ]);
    const outcome = origin
      ? ((await forecastApplication({ base: origin, head }, cluster, this.run)) ??
        (await this.unchanged(origin, head, cluster)))
      : await this.application(stage, object, '');
    if (!outcome) return undefined;
    const claimed = claimants.length > 0 ? withFacts(outcome, { alsoClaimedBy: idsOf(claimants) }) : outcome;
    if (!origin) return claimed;
    const isMove = outcome.action === 'update' || outcome.action === 'unchanged';
    return withFacts({ ...claimed, cause: 'pr', ...(isMove && { action: 'move' }) }, { movedFrom: origin.pair.id });
  }

  private async unchanged(
    base: Outcome['base'],
    head: NonNullable<Outcome['head']>,
    cluster: Cluster | undefined,
  ): Promise<Outcome> {
    const read = cluster && (await this.run.read(cluster, refOf(head.object)));
    const { before, ...same } = removalOf(head.object, read?.state === 'present' ? read.object : undefined, {
      action: 'orphan',
    });
    return { ...same, base, head, action: 'unchanged', before, after: before };
  }

  private async removal(stage: Stage, object: KubeObject): Promise<Outcome> {
    const base = { object, side: stage.base as NonNullable<Stage['base']> };
    return forecastRemoval(base, await this.removerOf(stage), stage.baseCluster, this.run);
  }

  private async departure(stage: Stage, object: KubeObject): Promise<Outcome> {
    const outcome = await this.removal(stage, object);
    const state = stage.pair.base as UnitState;
    if (outcome.action === 'unchanged') return outcome;
    const claimants = await this.neighbours.claimantsOf(stage.pair, state, object);
    const keepers = await Promise.all(
      claimants.map(async (claimant) =>
        (await this.run.render(claimant.pair.base)).side?.objects.has(objectKey(object)) ? [claimant] : [],
      ),
    ).then((lists) => lists.flat());
    if (keepers.length === 0) return outcome;
    const names = keepers.map(({ pair }) => pair.name).join(', ');
    // A controller prunes what it has on record, whoever else wants it.
    if (outcome.action === 'delete' && state.unit.declaration) {
      return withFacts(withMessage(outcome, `${names} still deploys it, and will create it again.`), {
        alsoClaimedBy: idsOf(keepers),
      });
    }
    return {
      ...outcome,
      action: 'unchanged',
      after: outcome.before,
      message: `It leaves this unit, but ${names} still deploys it.`,
    };
  }

  private async prerequisites(stage: Stage): Promise<(Outcome | undefined)[]> {
    const { base, head, cluster } = stage;
    const earlier = new Set(stage.relocated ? [] : base?.rendering.prerequisites?.map(objectKey));
    const needed = (head?.rendering.prerequisites ?? []).filter((object) => !head?.objects.has(objectKey(object)));
    return Promise.all(
      needed.map(async (object) => {
        const isNew = !earlier.has(objectKey(object)) && !base?.objects.has(objectKey(object));
        const state = cluster && (await this.run.read(cluster, refOf(object))).state;
        if (state === 'present' || (state !== 'absent' && !isNew)) return undefined;
        const outcome = await this.application(stage, object, '');
        const created = outcome && withFacts({ ...outcome, cause: isNew ? 'pr' : 'drift' }, { prerequisite: true });
        return created && withMessage(created, state === 'absent' ? undefined : 'It is created only if it is absent.');
      }),
    );
  }

  /** Objects that only the controller's own record names: it prunes those too. */
  private async leftovers(stage: Stage): Promise<{ outcomes: (Outcome | undefined)[]; error?: string }> {
    const { base, head, baseCluster: cluster } = stage;
    const deployer = ((stage.relocated ? undefined : head) ?? base)?.rendering.deployer;
    if (!cluster || !deployer?.inventory) return { outcomes: [] };
    const rendered = [base, head].flatMap((side) => {
      const { objects = [], hooks = [], prerequisites = [] } = side?.rendering ?? {};
      return [...objects, ...hooks.map(({ object }) => object), ...prerequisites];
    });
    const known = new Set(rendered.map(objectKey));
    const inventory = await deployer.inventory().catch((error: unknown) => messageOf(error));
    if (typeof inventory === 'string')
      return { outcomes: [], error: `what it has deployed could not be read: ${inventory}` };
    const refs = inventory.filter((ref) => !known.has(refKey(ref)));
    this.run.prefetch(cluster, refs);
    const cause = !head || stage.relocated || stage.baseProblem ? 'pr' : 'drift';
    let error: string | undefined;
    const outcomes = refs.map(async (ref): Promise<Outcome | undefined> => {
      const read = await this.run.read(cluster, ref);
      if (read.state === 'failed') error = read.message;
      if (read.state === 'absent') return undefined;
      const live = read.state === 'present' ? read.object : undefined;
      const { apiVersion, kind, name, namespace } = ref;
      const object = live ?? { apiVersion, kind, metadata: { name, ...(namespace && { namespace }) } };
      const removal = removalOf(object, live, await (await this.removerOf(stage))(object, live));
      return withMessage(
        { ...removal, cause },
        stage.baseProblem ? undefined : 'The controller has it on record, but git no longer has it.',
      );
    });
    return { outcomes: await Promise.all(outcomes), error };
  }

  private removerOf(stage: Stage): Promise<Remover> {
    return remember(this.removers, stage.pair, async () => {
      const { pair, base, head } = stage;
      const orphan =
        (message: string): Remover =>
        async () => ({ action: 'orphan', message });
      const ask =
        (reason: 'left-unit' | 'unit-deleted'): Remover =>
        async (object, live) =>
          (await (head ?? base)?.rendering.deployer.remove({ reason, object, live })) ?? { action: 'orphan' };
      if (stage.relocated)
        return orphan(`${pair.name} now deploys to another cluster, and no longer looks after this one.`);
      const declaration = pair.base?.unit.declaration;
      if (pair.head || !declaration) return ask('left-unit');
      const { action } = await this.removalOfDeclaration(pair, declaration);
      return action === 'delete'
        ? ask('unit-deleted')
        : orphan(`The ${declaration.kind} ${pair.name} that deploys it is not deleted.`);
    });
  }

  private async removalOfDeclaration({ parent }: UnitPair, declaration: KubeObject): Promise<Removal> {
    if (!parent || (await this.whyHeldBack(parent))) return { action: 'orphan' };
    const stage = await this.stages.of(parent);
    const read = stage.baseCluster && (await this.run.read(stage.baseCluster, refOf(declaration)));
    return (await this.removerOf(stage))(declaration, read?.state === 'present' ? read.object : undefined);
  }

  /** What the parent does with the declaration of a unit that the head has. */
  private async declarationOf({ parent, head }: UnitPair): Promise<Outcome | undefined> {
    const key = head?.unit.declaration && objectKey(head.unit.declaration);
    if (!parent?.affected || !key) return undefined;
    const stage = await this.stages.of(parent);
    const object = stage.head?.objects.get(key);
    return object && this.application(stage, object, key);
  }

  /** Why the controller will never see the head's declaration of this unit. */
  private async whyHeldBack(pair: UnitPair): Promise<string | undefined> {
    const outcome = await this.declarationOf(pair);
    if (!pair.parent || outcome?.cause !== 'pr') return undefined;
    const subject = `The change to the ${outcome.object.kind} ${pair.name}`;
    if (outcome.action === 'reject') return `${subject} is rejected.`;
    return outcome.action === 'skip' ? `${subject} is not applied.` : this.whyHeldBack(pair.parent);
  }
}

function heldBack(outcome: Outcome, why: string): Outcome {
  return outcome.cause === 'pr' && outcome.action !== 'unchanged'
    ? { ...outcome, action: 'skip', message: why, server: undefined }
    : outcome;
}

/** With no base to compare with, an object is listed only if the cluster would change, or is not consulted. */
function withUnknownBase(outcome: Outcome | undefined, stage: Stage): Outcome | undefined {
  if (!outcome || !stage.baseProblem) return outcome;
  if (outcome.action === 'unchanged') return undefined;
  return outcome.verified === 'git'
    ? withMessage(outcome, 'The base does not render, so it may exist already.')
    : outcome;
}

function idsOf(holders: readonly { pair: UnitPair }[]): string[] {
  return holders.map(({ pair }) => pair.id).sort();
}

/** Objects that every render names anew, provided that both sides have as many of them. */
async function randomlyNamed(
  { base, head }: Stage,
  removed: KubeObject[],
  added: KubeObject[],
): Promise<Set<KubeObject>> {
  if (removed.length === 0 || added.length === 0) return new Set();
  const [baseAgain, headAgain] = await Promise.all([base?.again(), head?.again()]);
  const gone = removed.filter((object) => baseAgain?.has(objectKey(object)) === false);
  const come = added.filter((object) => headAgain?.has(objectKey(object)) === false);
  return new Set(gone.length === come.length ? [...gone, ...come] : []);
}
