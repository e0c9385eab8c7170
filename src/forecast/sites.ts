import type { Cluster } from '../cluster/types.ts';
import type { Note } from '../plan/schema.ts';
import { groupBy, once, remember } from '../runtime/memo.ts';
import type { Target, UnitPair, UnitState } from '../units/types.ts';
import { fitOf, type Fit } from './fit.ts';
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

const few = 3;
const many = 20;
const remedy = 'If it is deployed there, list it under clusters[].paths in .kubeplan.yaml.';

/** Decides, for a unit whose cluster is only a guess, whether it really is deployed there. */
export class Sites {
  private readonly sites = new Map<UnitState, Promise<Site>>();
  private readonly fits = new Map<Cluster, Map<UnitState | undefined, Promise<Fit>>>();

  constructor(private readonly run: Run) {}

  /** Looking for rivals searches the repository. In a change to this many roots, that is too slow to do for each. */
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
      if (inherited.outclaimed || (inherited.cluster && (isNew || pair.parent.base))) return inherited;
      // Nor of a new one that adopts objects which run here, or whose siblings do.
      const adopts = isNew && (await this.fit(state, cluster)).seen.length > 0;
      if (isNew && !adopts && !(await this.hasChildHere(pair.parent, target))) return inherited;
    }
    return isNew ? this.admitNew(pair, state, cluster) : this.lookFor(pair, cluster);
  }

  private async hasChildHere(parent: UnitPair, { key }: Target): Promise<boolean> {
    const children = this.childrenByParent().get(parent) ?? [];
    const asked = children.filter(({ base }) => base?.target.key === key).slice(0, few);
    const sites = await Promise.all(asked.map((child) => this.of(child, child.base as UnitState)));
    return sites.some(({ cluster }) => cluster);
  }

  private readonly childrenByParent = once(() => groupBy(this.run.input.pairs, ({ parent }) => parent));

  /** A root of declarations that the cluster has no kinds for belongs to a controller that runs elsewhere. */
  private async isForAnotherCluster(pair: UnitPair, cluster: Cluster): Promise<boolean> {
    const declaration = this.childrenByParent().get(pair)?.[0]?.base?.unit.declaration;
    return declaration !== undefined && !(await cluster.resource(declaration.apiVersion, declaration.kind));
  }

  /** A new unit is tried on the cluster, unless what it would overwrite there belongs to another root. */
  private async admitNew(pair: UnitPair, state: UnitState, cluster: Cluster): Promise<Site> {
    const { seen } = await this.fit(state, cluster);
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
    const state = (await this.run.render(pair.base)).side ? pair.base : pair.head;
    const here: Site = { cluster, name: cluster.name };
    if (!(await this.run.render(state)).side?.objects.size) return here;
    const own = await this.fit(state, cluster);
    if (own.seen.length === 0) {
      // A drift check of a single root can only mean that one, and that all of it is gone is the answer.
      const { mode, pairs } = this.run.input;
      const isMeant = mode === 'drift' && !own.unread && pairs.every((other) => other === pair || other.parent);
      return isMeant && !(await this.isForAnotherCluster(pair, cluster)) ? here : unseen(cluster, own);
    }

    // It is here if even one live object has no claimant that fits the cluster as well.
    const contested = new Set<string>();
    let best: { rival: UnitPair; mismatches: number } | undefined;
    const rivals = await this.rivalsOf(pair, own);
    await Promise.all(rivals.map((rival) => this.run.render(rival.base)));
    for (const rival of rivals) {
      const { side } = await this.run.render(rival.base);
      if (!side || rival.base?.target.cluster !== cluster || !own.seen.some((key) => side.objects.has(key))) continue;
      const { seen, mismatches } = await this.fit(rival.base, cluster);
      if (mismatches > own.mismatches) continue;
      for (const key of seen) contested.add(key);
      if (!best || mismatches < best.mismatches) best = { rival, mismatches };
    }
    if (!best || own.seen.some((key) => !contested.has(key))) return here;
    return outclaimed(cluster, best.rival, best.mismatches < own.mismatches ? 'info' : 'warn');
  }

  /** Where there would be too many to render, a perfect fit is held only against the units that are planned anyway. */
  private async rivalsOf(pair: UnitPair, { seen, mismatches }: Fit): Promise<UnitPair[]> {
    if (mismatches > 0 || !this.isSweeping()) {
      const rivals = await this.run.input.rivalsOf(pair);
      if (mismatches > 0 || rivals.length <= many) return rivals;
    }
    const claims = await this.selectedClaims();
    // Whoever contests all of its objects contests the rarest.
    const [rarest = []] = seen.map((key) => claims.get(key) ?? []).sort((a, b) => a.length - b.length);
    return rarest.flatMap(({ claimant }) => (claimant === pair ? [] : claimant));
  }

  private readonly selectedClaims = once(async () => {
    const claims = this.run.input.selected.map(async (claimant) => {
      const { side } = await this.run.render(claimant.base);
      return [...(side?.objects.keys() ?? [])].map((key) => ({ key, claimant }));
    });
    return groupBy((await Promise.all(claims)).flat(), ({ key }) => key);
  });

  private fit(state: UnitState | undefined, cluster: Cluster): Promise<Fit> {
    const fits = remember(this.fits, cluster, () => new Map<UnitState | undefined, Promise<Fit>>());
    return remember(fits, state, async () => {
      const objects = (await this.run.render(state)).side?.rendering.objects ?? [];
      return fitOf(objects, await this.run.readAll(cluster, objects));
    });
  }
}

function unseen({ name }: Cluster, { unread, mismatches }: Fit): Site {
  const nowhere = { cluster: undefined, name: null };
  if (!unread) return { ...nowhere, note: inGitOnly(`its objects are not in ${name}. ${remedy}`) };
  const note = inGitOnly(`its objects could not be read in ${name}: ${unread.message.replace(/\.$/, '')}.`);
  // Those that are seen to be absent suggest that it runs elsewhere. Otherwise it may well run here, unchecked.
  const level = mismatches > 0 ? 'info' : 'warn';
  return { ...nowhere, note: { ...note, level }, ...(unread.state === 'failed' && { error: unread.message }) };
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
