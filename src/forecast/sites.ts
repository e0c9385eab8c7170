import type { Cluster } from '../cluster/types.ts';
import { compare } from '../diff/compare.ts';
import { compareObjects, withoutNoise } from '../diff/noise.ts';
import { isKind, objectKey, type KubeObject } from '../manifest/object.ts';
import { isCrd } from '../manifest/scope.ts';
import type { Note } from '../plan/schema.ts';
import { once, remember } from '../runtime/memo.ts';
import type { Target, UnitPair, UnitState } from '../units/types.ts';
import { hasUnstatedFields, lastApplied } from './in-sync.ts';
import type { Run } from './run.ts';

/** Where one side of a unit is compared. */
export interface Site {
  /** Undefined if it is compared git to git. */
  cluster: Cluster | undefined;
  /** The cluster that it is known to be deployed to, consulted or not. */
  name: string | null;
  /** Why a cluster that was given is not used. */
  note?: Note;
  /** Set if that is because of a fault. */
  error?: string;
  /** The cluster runs another unit's version of these objects. */
  outclaimed?: boolean;
}

const many = 20;
const remedy = 'If it is deployed there, list it under clusters[].paths in .kubeplan.yaml.';

/** Decides, for a unit whose cluster is only a guess, whether it really is deployed there. */
export class Sites {
  private readonly sites = new Map<UnitState, Promise<Site>>();

  constructor(private readonly run: Run) {}

  /** Looking for rivals searches the repository. In a change to this many roots, a perfect fit has to be proof enough. */
  readonly isSweeping = once(
    () =>
      this.run.input.pairs.filter(({ affected, parent }) => !parent && (affected || this.run.input.mode === 'drift'))
        .length > many,
  );

  /** Both sides have the same site, unless the change sends the unit to another cluster. */
  of(pair: UnitPair, state: UnitState): Promise<Site> {
    const deciding = pair.base?.target.key === state.target.key ? pair.base : state;
    // The head's declaration may be surer than the base's.
    const target = state.target.certain ? state.target : deciding.target;
    return remember(this.sites, target.certain ? state : deciding, () => this.decide(pair, deciding, target));
  }

  private async decide(pair: UnitPair, state: UnitState, target: Target): Promise<Site> {
    const { cluster, name, reason } = target;
    if (!cluster) return { cluster, name, ...(reason && { note: inGitOnly(`${reason.replace(/\.$/, '')}.`) }) };
    const contact = await this.run.contact(cluster);
    if ('error' in contact) {
      const note = inGitOnly(`${cluster.name} could not be reached.`);
      return { cluster: undefined, name: target.certain ? name : null, note, error: contact.error };
    }
    if (target.certain) return { cluster, name };

    const isNew = state !== pair.base;
    const above =
      pair.parent && (isNew ? (pair.parent.head ?? pair.parent.base) : (pair.parent.base ?? pair.parent.head));
    if (pair.parent && above?.target.key === target.key) {
      const inherited = await this.of(pair.parent, above);
      // A parent that is merely not seen, because its controller runs elsewhere, says nothing of an existing child.
      if (isNew || inherited.outclaimed || (inherited.cluster && pair.parent.base)) return inherited;
    }
    return isNew ? this.admitNew(pair, state, cluster) : this.lookFor(pair, cluster);
  }

  /** A new unit is tried on the cluster, unless what it would overwrite there belongs to another root. */
  private async admitNew(pair: UnitPair, state: UnitState, cluster: Cluster): Promise<Site> {
    const { seen } = await this.sightings(await this.objectsOf(state), cluster);
    const rivals = seen.length > 0 ? await this.run.input.rivalsOf(pair) : [];
    for (const rival of rivals) {
      if (!rival.base) continue;
      const [before, after] = await Promise.all([this.run.render(rival.base), this.run.render(rival.head)]);
      if (!seen.every((key) => before.side?.objects.has(key))) continue;
      if (seen.every((key) => after.side?.objects.has(key))) return outclaimed(cluster, rival, 'info');
      // It is that root under a new name.
      if (rival.base.target.cluster === cluster) return this.of(rival, rival.base);
    }
    return { cluster, name: cluster.name };
  }

  private async lookFor(pair: UnitPair, cluster: Cluster): Promise<Site> {
    const base = await this.run.render(pair.base);
    const objects = await this.objectsOf(base.side ? pair.base : pair.head);
    const here: Site = { cluster, name: cluster.name };
    if (objects.length === 0) return here;
    const own = await this.sightings(objects, cluster);
    if (own.seen.length === 0) {
      const problem = own.unread
        ? `could not be read in ${cluster.name}: ${own.unread.message}`
        : `are not in ${cluster.name}`;
      const note = inGitOnly(`its objects ${problem.replace(/\.$/, '')}. ${remedy}`);
      return { cluster: undefined, name: null, note, ...(own.unread?.failed && { error: own.unread.message }) };
    }
    if (own.mismatches === 0 && this.isSweeping()) return here;

    // It is here if even one live object has no claimant that fits the cluster as well.
    const contested = new Set<string>();
    let best: { rival: UnitPair; mismatches: number } | undefined;
    const rivals = await this.run.input.rivalsOf(pair);
    if (own.mismatches === 0 && rivals.length > many) return here;
    await Promise.all(rivals.map((rival) => this.run.render(rival.base)));
    for (const rival of rivals) {
      const { side } = await this.run.render(rival.base);
      if (!side || rival.base?.target.cluster !== cluster || !own.seen.some((key) => side.objects.has(key))) continue;
      const { seen, mismatches } = await this.sightings(side.rendering.objects, cluster);
      if (mismatches > own.mismatches) continue;
      for (const key of seen) contested.add(key);
      if (!best || mismatches < best.mismatches) best = { rival, mismatches };
    }
    if (!best || own.seen.some((key) => !contested.has(key))) return here;
    return outclaimed(cluster, best.rival, best.mismatches < own.mismatches ? 'info' : 'warn');
  }

  private async objectsOf(state: UnitState | undefined): Promise<KubeObject[]> {
    return (await this.run.render(state)).side?.rendering.objects ?? [];
  }

  /** Which of these objects are in the cluster, and in how many fields or whole objects it departs from them. */
  private async sightings(
    objects: readonly KubeObject[],
    cluster: Cluster,
  ): Promise<{ seen: string[]; mismatches: number; unread?: { message: string; failed: boolean } }> {
    const reads = await this.run.readAll(cluster, objects);
    const hasStrongEvidence = objects.some((object) => !isWidelyShared(object));
    const seen: string[] = [];
    let mismatches = 0;
    let unread: { message: string; failed: boolean } | undefined;
    for (const [index, read] of reads.entries()) {
      const object = objects[index] as KubeObject;
      if (read.state === 'absent') mismatches++;
      else if (read.state !== 'present')
        unread = unread?.failed ? unread : { ...read, failed: read.state === 'failed' };
      else {
        mismatches += mismatchesWith(object, read.object);
        if (!hasStrongEvidence || !isWidelyShared(object)) seen.push(objectKey(object));
      }
    }
    return { seen, mismatches, unread };
  }
}

function isWidelyShared(object: KubeObject): boolean {
  return isKind(object, '', 'Namespace') || isCrd(object);
}

function mismatchesWith(object: KubeObject, live: KubeObject): number {
  const stated = withoutNoise(object);
  const departures = compare(withoutNoise(live), stated).filter(({ after }) => after !== undefined).length;
  return departures + surplusIn(live, object);
}

/** The fields that were applied to the live object and that this one lacks: it may be a leaner sibling of the real one. */
function surplusIn(live: KubeObject, object: KubeObject): number {
  const applied = lastApplied(live);
  if (!applied) return hasUnstatedFields(live, object) ? 1 : 0;
  return compareObjects(applied, object).filter(({ after }) => after === undefined).length;
}

function outclaimed(cluster: Cluster, rival: UnitPair, level: Note['level']): Site {
  const why =
    level === 'info'
      ? `the objects of these names in ${cluster.name} are those of ${rival.name}`
      : `${rival.name} has the same objects, and nothing tells which of them ${cluster.name} runs`;
  return { cluster: undefined, name: null, note: { ...inGitOnly(`${why}. ${remedy}`), level }, outclaimed: true };
}

function inGitOnly(reason: string): Note {
  return { level: 'info', message: `Compared git to git: ${reason}` };
}
