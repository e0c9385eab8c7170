import { presentObject } from '../../cluster/live-read.ts';
import { deepEqual, mapAt, type JsonMap } from '../../manifest/json.ts';
import { objectKey, refKey, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { isSecret, withStringDataFolded } from '../../manifest/secret.ts';
import type { DataInput, InterimObject, UnitPair, UnitState } from '../../units/pair.ts';
import type { PredictionContext } from '../context.ts';
import type { Delivery } from './deliveries.ts';
import type { Dependencies } from './dependencies.ts';
import { ownObjectOf, type ReadLive } from './live-declaration.ts';
import type { Stop } from './order.ts';
import { withInputs, type InForce, type Spec, type SpecsInForce } from './spec-in-force.ts';

/** The files of the unit that applies a ConfigMap or Secret. */
type Provider = readonly string[];

/** What a unit may sync on its way to the settled state. */
export interface Interims {
  /** It has not got its new spec yet. */
  oldSpec?: InForce;
  /** The old spec finds something new to sync. Otherwise it does so only if the merge gets it going. */
  hasNewInputs?: boolean;
  /** Its values are those from before the merge, or those that another unit's backlog or race leaves it with. */
  otherValues: InForce[];
}

/** A unit's files, its spec and its values reach the cluster by separate ways. This renders the mixtures that can arise. */
export class InterimRenders {
  constructor(
    private readonly context: PredictionContext,
    private readonly specs: SpecsInForce,
    private readonly dependencies: Dependencies,
  ) {}

  /** The old spec is rendered if it finds something new, or `mattersAnyway`. */
  async of(
    settled: InForce & { stop?: Stop },
    current: Spec | undefined,
    next: Spec | undefined,
    received: readonly InterimObject[],
    mattersAnyway: boolean,
  ): Promise<Interims> {
    const { comparison, state, stop } = settled;
    const { pair, base, baseProblem, problem } = comparison;
    // A base that does not render is a stall like any other, and the new files may end it.
    const isSynced = base ? base.rendering.sync : (baseProblem ?? problem);
    const isAutomatic = ownObjectOf(current?.unit) && !current?.unit.waiting && isSynced;
    if (!current || !isAutomatic || this.context.input.mode === 'drift') return { otherValues: [] };

    const [before, after] = [current.unit, state?.unit].map(ownObjectOf);
    const hasNewSpec = !deepEqual(before?.spec, after?.spec) || Boolean(state?.unit.waiting);
    // What the change does to a dependency, such as deleting or pausing it or closing a cycle, comes just as late.
    const losesDependency = stop?.facts.dependency !== undefined;
    const providers = pair.editedData?.() ?? [];
    const late = providers.filter((files) => !appliesAny(this.dependencies.predecessorsOf(pair), files));
    const withOldData = (spec: Spec): Promise<UnitState> =>
      pair.prepareAs('head', spec.unit, {
        hasLiveValues: Boolean(spec.hasLiveValues),
        readsBaseData: true,
        readsInstead: spec.inputs,
      });

    const otherValues = await Promise.all(received.map((one) => this.renderWith([one], settled, next ?? current)));
    if (late.length > 0) {
      const old = await withOldData(current);
      if (this.readsChangedFiles(pair, old)) otherValues.push(await this.render(settled, old, current));
    }
    if (hasNewSpec && state && !state.unit.waiting && late.some((files) => this.mayFollowSpec(pair, files))) {
      const spec = next ?? { unit: state.unit, departures: [] };
      otherValues.push(await this.render(settled, await withOldData(spec), spec));
    }
    const old = hasNewSpec || losesDependency ? await this.specs.stateOf(pair, 'head', current) : undefined;
    const isDueAnyway = this.context.input.syncedByAnyCommit?.has(pair.name);
    const hasNewInputs =
      old &&
      (isDueAnyway || this.readsChangedFiles(pair, old) || providers.some((files) => this.mayPrecedeSpec(pair, files)));
    return {
      oldSpec: old && (hasNewInputs || mattersAnyway) ? await this.render(settled, old, current) : undefined,
      hasNewInputs,
      otherValues: otherValues.filter((interim) => interim !== undefined),
    };
  }

  /**
   * The ConfigMaps and Secrets that a unit finds in the cluster as no side of git has them, until something applies them.
   * `replaced` are those that end otherwise than in git.
   */
  async outdatedData(pair: UnitPair, read: ReadLive, replaced: readonly InterimObject[]): Promise<InterimObject[]> {
    const keys = new Set(replaced.map(({ ref }) => refKey(ref)));
    const inputs = (pair.dataInputs?.() ?? []).filter(
      ({ ref, versions }) => versions.length > 0 || keys.has(refKey(ref)),
    );
    const outdated = inputs.map(async (input) => {
      const { files, versions, isOnBase } = input;
      if (files.length > 0 && appliesAny([pair, ...this.dependencies.predecessorsOf(pair)], files)) return [];
      const live = await this.liveVersionOf(input, versions, read);
      return live && (live.object || isOnBase) ? live : [];
    });
    return (await Promise.all(outdated)).flat();
  }

  /** The values and sources that stay as the cluster has them and the head does not, because the sync of their unit stops. */
  async heldData(pair: UnitPair, read: ReadLive, received: readonly Delivery[]): Promise<InterimObject[]> {
    const keys = new Set(received.flatMap(({ type, ref }) => (type === 'held' ? refKey(ref) : [])));
    const inputs = keys.size > 0 ? (pair.dataInputs?.() ?? []).filter(({ ref }) => keys.has(refKey(ref))) : [];
    const held = await Promise.all(inputs.map((input) => this.liveVersionOf(input, [input.head], read)));
    const references = new Set(keys.size > 0 ? pair.references?.().map(refKey) : []);
    const sources = received.flatMap(
      ({ type, ref, version }) => (type === 'held' && references.has(refKey(ref)) && version) || [],
    );
    return [...held.filter((live) => live !== undefined), ...sources];
  }

  /** What a unit syncs with this version of its declaration, or of an object that it reads. */
  async renderWith(versions: readonly InterimObject[], settled: InForce, spec: Spec): Promise<InForce | undefined> {
    const { declaration } = spec.unit;
    const own = versions.find(({ ref }) => declaration && objectKey(declaration) === refKey(ref));
    const unit = own ? own.object && spec.unit.redeclared?.(own.object) : spec.unit;
    if (!unit || unit.waiting) return undefined;
    const other = withInputs({ ...spec, unit }, versions);
    return this.render(settled, await this.specs.stateOf(settled.comparison.pair, 'head', other), other);
  }

  /** Undefined if it cannot be read, or is one of the `known`. */
  private async liveVersionOf(
    { ref, files }: DataInput,
    known: readonly (KubeObject | undefined)[],
    read: ReadLive,
  ): Promise<InterimObject | undefined> {
    const answer = await read(ref);
    const object = presentObject(answer);
    if (!answer || known.some((version) => deepEqual(dataOf(version), dataOf(object)))) return undefined;
    // What git holds encrypted never equals the cluster's, and the unit is rendered with the cluster's values anyway.
    return object && isSecret(ref) && (await this.hasPlaceholders(ref, files)) ? undefined : { ref, object };
  }

  private async hasPlaceholders(ref: ObjectRef, files: Provider): Promise<boolean> {
    const states = this.context.input.pairs.flatMap(({ base, head }) => [base, head]);
    const providers = states.filter(
      (state) => state && files.length > 0 && files.every((file) => state.inputs.includes(file)),
    );
    const renders = await Promise.all(providers.map((state) => this.context.render(state)));
    return renders.some(({ side }) => side?.rendering.unknown?.has(refKey(ref)));
  }

  private mayFollowSpec({ parent }: UnitPair, files: Provider): boolean {
    return parent !== undefined && !appliesAny([parent, ...this.dependencies.predecessorsOf(parent)], files);
  }

  private mayPrecedeSpec({ parent }: UnitPair, files: Provider): boolean {
    if (!parent || appliesAny([parent], files)) return false;
    const providers = this.context.input.pairs.filter((pair) => appliesAny([pair], files));
    return !providers.some((provider) => this.dependencies.predecessorsOf(provider).includes(parent));
  }

  readsChangedFiles({ base }: UnitPair, state: UnitState): boolean {
    const changed = new Set(this.context.input.change.changedPaths);
    const inputs = [...state.inputs, ...(base?.inputs ?? [])];
    return inputs.some((file) => changed.has(file)) || [...changed].some((file) => state.mayRead?.(file));
  }

  /** Undefined if the mixture does not render, since the controller then applies nothing. */
  private async render(
    { comparison }: InForce,
    state: UnitState | undefined,
    spec: Spec,
  ): Promise<InForce | undefined> {
    const { side: head } = await this.specs.render(state, spec, comparison.head ?? comparison.base);
    const placed = { relocated: false, confirmed: comparison.baseConfirmed, cluster: comparison.baseCluster };
    return head && { comparison: { ...comparison, ...placed, head, problem: undefined }, state };
  }
}

export function appliesAny(units: readonly UnitPair[], files: Provider): boolean {
  return units.some(({ base }) => files.every((file) => base?.inputs.includes(file)));
}

function dataOf(object: KubeObject | undefined): JsonMap | undefined {
  return object && mapAt(withStringDataFolded(object), 'data');
}
