import { presentObject } from '../../cluster/live-read.ts';
import { describeRef, objectKey, refOf, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { remember } from '../../runtime/memo.ts';
import type { UnitPair } from '../../units/pair.ts';
import type { Removal, RemovalRequest } from '../../units/types.ts';
import type { PredictionContext } from '../context.ts';
import type { Hold, ObjectChange } from '../object/change.ts';
import type { Remover } from '../removal/removal.ts';
import type { Comparison } from '../unit/comparison.ts';
import { liveUnitOf } from './live-declaration.ts';

/** A unit that somebody has to sync or resume, and why. */
export interface PausedUnit {
  pair: UnitPair;
  reason: string;
}

/** What the cascade needs to know of a parent's sync. */
interface ParentSync {
  comparison: Comparison;
  changes: readonly ObjectChange[];
  paused?: PausedUnit;
}

/** What a parent's handling of a declaration means for the unit that it declares, at any depth. */
export class Cascade {
  private readonly removers = new Map<Comparison, Promise<Remover>>();
  private readonly indexes = new Map<ParentSync, Map<string, ObjectChange>>();

  constructor(
    private readonly context: PredictionContext,
    private readonly syncOf: (pair: UnitPair) => Promise<ParentSync>,
    /** Whether a unit that the change reaches has this object after the merge. */
    private readonly isBrought: (pair: UnitPair, ref: ObjectRef) => Promise<boolean>,
  ) {}

  /** Who decides about the objects that a unit no longer deploys. */
  removerOf(comparison: Comparison): Promise<Remover> {
    return remember(this.removers, comparison, async () => {
      const { pair, base, head } = comparison;
      if (comparison.relocated)
        return orphans(`${pair.name} now deploys to another cluster, and no longer looks after this one.`);
      const ask =
        (reason: RemovalRequest['reason']): Remover =>
        async (object, live) =>
          (await (head ?? base)?.rendering.deployer.remove({ reason, object, live })) ?? { action: 'orphan' };
      const declaration = pair.base?.unit.declaration;
      if (pair.head || head || !declaration) return ask('left-unit');
      const subject = `The ${declaration.kind} ${pair.name} that deploys it`;
      if (!(await this.isDeleted(pair))) return orphans(`${subject} is not deleted.`);
      const account = await this.missingAccountOf(comparison);
      return account
        ? orphans(`${subject} deletes nothing, because ${describeRef(account)} is gone.`)
        : ask('unit-deleted');
    });
  }

  /** One that goes in the same change may still be there in time. */
  async missingAccountOf({ pair, baseCluster }: Comparison): Promise<ObjectRef | undefined> {
    const { declaration, read } = await liveUnitOf(pair, baseCluster !== undefined, this.context);
    const account = declaration && pair.base?.unit.reader?.accountOf?.(declaration);
    if (!account || (await read(account))?.state !== 'absent') return undefined;
    return (await this.isBrought(pair, account)) ? undefined : account;
  }

  /** Whether the declaration of a unit that leaves git is deleted from the cluster. */
  async isDeleted(pair: UnitPair): Promise<boolean> {
    const declaration = pair.base?.unit.declaration;
    return declaration !== undefined && (await this.removalOfDeclaration(pair, declaration)).action === 'delete';
  }

  /** Why the merge does not bring the change of its declaration to the unit. */
  async holdOn(pair: UnitPair): Promise<Hold | undefined> {
    const change = pair.parent?.affected ? await this.declarationOf(pair) : undefined;
    if (!pair.parent || change?.cause !== 'pr') return undefined;
    const subject = `The change to the ${change.object.kind} ${pair.name}`;
    if (change.action === 'reject') return { message: `${subject} is rejected.`, isDeferred: false };
    if (change.unreached) {
      return (await this.holdOn(pair.parent)) ?? { ...change.unreached, message: `${subject} is not applied.` };
    }
    if (change.action !== 'skip') return undefined;
    // Such a unit is rendered from the declaration that stays in force, and still deploys its new files.
    const { side } = await this.context.render(pair.head);
    return side?.rendering.followsAppliedSpec
      ? undefined
      : { message: `${subject} is not applied.`, isDeferred: false };
  }

  /** The unit above this one that has yet to apply the change of its declaration. */
  async pausedAbove(pair: UnitPair): Promise<PausedUnit | undefined> {
    const isRedeclared = pair.parent?.affected && (!pair.head || (await this.declarationOf(pair))?.cause === 'pr');
    return pair.parent && isRedeclared ? (await this.syncOf(pair.parent)).paused : undefined;
  }

  /** What the parent does with the declaration of a unit. Undefined if it leaves that as it is. */
  async declarationOf({ parent, head, base }: UnitPair): Promise<ObjectChange | undefined> {
    const declaration = (head ?? base)?.unit.declaration;
    if (!parent || !declaration) return undefined;
    const sync = await this.syncOf(parent);
    const index = remember(this.indexes, sync, () => new Map(sync.changes.map((one) => [objectKey(one.object), one])));
    return index.get(objectKey(declaration));
  }

  private async removalOfDeclaration({ parent }: UnitPair, declaration: KubeObject): Promise<Removal> {
    if (!parent || (await this.holdOn(parent))?.isDeferred === false) return { action: 'orphan' };
    const { comparison } = await this.syncOf(parent);
    const read = comparison.baseCluster && (await this.context.read(comparison.baseCluster, refOf(declaration)));
    return (await this.removerOf(comparison))(declaration, presentObject(read));
  }
}

/** The change's own effects on a unit whose declaration is held back. */
export function heldBack(changes: readonly ObjectChange[], hold: Hold): ObjectChange[] {
  return changes.map((change) => {
    const isStill = change.action === 'unchanged' || (change.action === 'reject' && hold.isDeferred);
    return change.cause === 'pr' && !isStill ? { ...change, unreached: hold } : change;
  });
}

function orphans(message: string): Remover {
  return async () => ({ action: 'orphan', message });
}
