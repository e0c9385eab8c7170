import { withDefaults } from '../../cluster/offline/defaults.ts';
import { foreignManager } from '../../diff/managers.ts';
import { withoutNoise } from '../../diff/noise.ts';
import { deepEqual, getAt, isMap, setAt, type Json } from '../../manifest/json.ts';
import { objectKey, type KubeObject } from '../../manifest/object.ts';
import { info } from '../../runtime/diagnostic.ts';
import { publicPathIn, withClusterInputs } from '../../secrets/cluster-inputs.ts';
import { objectsAndHooksOf } from '../../secrets/taint.ts';
import type { InterimObject, UnitPair, UnitState } from '../../units/pair.ts';
import type { Rendering, Unit } from '../../units/types.ts';
import type { PredictionContext } from '../context.ts';
import type { Comparison } from '../unit/comparison.ts';
import { RenderedSide, type RenderResult } from '../unit/rendered-side.ts';
import type { Cascade, PausedUnit } from './cascade.ts';
import { ownObjectOf } from './live-declaration.ts';

/** A unit as its controller reads it, and the fields in which that is not what git says. */
export interface Spec {
  unit: Unit;
  /** Each ends where its keys stop being public. */
  departures: string[][];
  /** The cluster adds or alters a value, and does not merely lack one. */
  hasLiveValues?: boolean;
  /** What it finds of the objects that it reads, where that is not what git has. */
  inputs?: readonly InterimObject[];
}

/** A comparison, with the unit that its head is rendered from. */
export interface InForce {
  comparison: Comparison;
  state: UnitState | undefined;
}

const decisiveParts = [['spec'], ['metadata', 'annotations']];

/** The unit that git declares, with what `actual` has besides or instead. `live` tells overrides from defaults. */
export async function specOf(
  { unit, controllerBinding: { cluster } }: UnitState,
  actual: KubeObject | null | undefined,
  live: KubeObject | undefined,
  context: PredictionContext,
): Promise<Spec> {
  const { declaration } = unit;
  if (!declaration || !actual || !unit.redeclared) return { unit, departures: [] };
  const [stated, held] = [withoutNoise(declaration), withoutNoise(actual)];
  // A default has no owner.
  const isOverride = (path: string[]): boolean => live !== undefined && foreignManager(live, path, '') !== undefined;
  const differing = decisiveParts.flatMap((path) =>
    departuresOf(getAt(stated, path), getAt(held, path), path, isOverride),
  );
  // But a list has one owner, so only the schema tells the defaults within its items.
  const predictor = cluster && context.predictors.get(cluster);
  const schema = differing.length > 0 ? await predictor?.schemaOf(actual) : undefined;
  const [meant, meantLive] = [stated, held].map((object) => withDefaults(object, schema));
  const departures = differing.filter((path) => !deepEqual(getAt(meant, path), getAt(meantLive, path)));
  if (departures.length === 0) return { unit, departures };
  const inForce = departures.reduce((object, path) => setAt(object, path, getAt(held, path)), declaration);
  const hasLiveValues = departures.some((path) => getAt(held, path) !== undefined);
  const shown = departures.map((path) => publicPathIn(declaration, path));
  return { unit: unit.redeclared(inForce), departures: shown, hasLiveValues };
}

/** Another unit may have put a secret into these objects, so they count as the cluster's. */
export function withInputs(spec: Spec, inputs: readonly InterimObject[]): Spec {
  if (inputs.length === 0) return spec;
  const hasLiveValues = spec.hasLiveValues || inputs.some(({ object }) => object);
  return { ...spec, inputs: [...inputs, ...(spec.inputs ?? [])], hasLiveValues };
}

function departuresOf(
  stated: Json | undefined,
  actual: Json | undefined,
  path: string[],
  isOverride: (path: string[]) => boolean,
): string[][] {
  if (deepEqual(stated, actual)) return [];
  if (!isMap(actual) || (stated !== undefined && !isMap(stated)))
    return stated !== undefined || isOverride(path) ? [path] : [];
  const keys = new Set([...Object.keys(stated ?? {}), ...Object.keys(actual)]);
  // An empty block can be a switch, as `automated: {}` is.
  if (keys.size === 0) return isOverride(path) ? [path] : [];
  return [...keys].flatMap((key) =>
    departuresOf(getAt(stated, [key]), getAt(actual, [key]), [...path, key], isOverride),
  );
}

/** Tells which specs a unit follows, and renders it from those where they are not git's. */
export class SpecsInForce {
  constructor(
    private readonly context: PredictionContext,
    private readonly cascade: Cascade,
    private readonly syncOf: (pair: UnitPair) => Promise<InForce & { paused?: PausedUnit }>,
  ) {}

  /** The spec that the controller reads now, and the one that it reads once the parent has applied the merge. */
  async of(
    pair: UnitPair,
    live: KubeObject | undefined,
    isRedeclared: boolean,
  ): Promise<{ current?: Spec; next?: Spec }> {
    const { context } = this;
    const current = pair.base && (await specOf(pair.base, pair.parent && live, live, context));
    if (!pair.head || !pair.parent) return { current };
    const asItStands = await specOf(pair.head, live, live, context);
    if (!pair.parent.affected && !isRedeclared && asItStands.departures.length === 0)
      return { current, next: asItStands };

    const parent = await this.syncOf(pair.parent);
    const key = objectKey(pair.head.unit.declaration as KubeObject);
    const renderings = [parent.comparison.base?.rendering, parent.comparison.head?.rendering];
    // A placeholder differs from the cluster's value too, and is no override.
    if (renderings.some((rendering) => rendering?.gitOnly ?? rendering?.unknown?.has(key))) {
      return { current: pair.base && (await specOf(pair.base, undefined, live, context)) };
    }
    const change = await this.cascade.declarationOf(pair);
    // Only a controller that syncs by itself reverts an override.
    const isLeftAlone =
      change?.cause === 'drift' && (parent.paused || !ownObjectOf(parent.state?.unit) || change.action === 'reject');
    if (!change || isLeftAlone) return { current, next: asItStands };
    const isAnswer = change.verified !== 'git' && change.action !== 'reject' && change.action !== 'skip';
    return { current, next: await specOf(pair.head, isAnswer ? change.after : undefined, live, context) };
  }

  /** The base under the spec that is in force now, against the head under `next`. */
  async compare(inGit: Comparison, current: Spec | undefined, next: Spec | undefined): Promise<InForce> {
    const { pair } = inGit;
    const [before, state] = await Promise.all([this.stateOf(pair, 'base', current), this.stateOf(pair, 'head', next)]);
    if (before === pair.base && state === pair.head) return { comparison: inGit, state };
    const [base, head] = await Promise.all([
      this.render(before, current, inGit.base),
      this.render(state, next, inGit.head ?? inGit.base),
    ]);
    const comparison = { ...inGit, base: base.side ?? inGit.base, head: head.side, problem: head.problem };
    return { comparison, state };
  }

  async stateOf(pair: UnitPair, side: 'base' | 'head', spec: Spec | undefined): Promise<UnitState | undefined> {
    if (!spec || (spec.unit === pair[side]?.unit && !spec.inputs)) return pair[side];
    return pair.prepareAs(side, spec.unit, { hasLiveValues: Boolean(spec.hasLiveValues), readsInstead: spec.inputs });
  }

  async render(
    state: UnitState | undefined,
    spec: Spec | undefined,
    inGit: RenderedSide | undefined,
  ): Promise<RenderResult> {
    const result = await this.context.render(state);
    const { side } = result;
    if (!side || !(spec?.departures.length || spec?.inputs) || side.rendering === inGit?.rendering) return result;
    return { side: new RenderedSide(withLiveInput(side.rendering, inGit?.rendering, spec)) };
  }
}

/** What only the cluster put into the spec is not public, and what git's spec takes from secrets stays secret. */
function withLiveInput(
  rendering: Rendering,
  inGit: Rendering | undefined,
  { departures, hasLiveValues }: Spec,
): Rendering {
  const fields = [...new Set(departures.filter(([part]) => part === 'spec').map((path) => path.join('.')))];
  const message = `It is planned with the spec that the cluster holds, which differs from git in ${fields.join(', ')}.`;
  const notes = fields.length > 0 ? [info('spec-in-force', message, { fields })] : [];

  const noted = {
    ...rendering,
    notes: [...(rendering.notes ?? []), ...notes],
    perturbed: inGit?.perturbed ?? rendering.perturbed,
  };
  return hasLiveValues || inGit?.publicObjects
    ? withClusterInputs(noted, inGit?.publicObjects ?? (async () => objectsAndHooksOf(inGit)))
    : noted;
}
