import { getAt, setAt, deepEqual } from '../../manifest/json.ts';
import { refKey, refOf, type KubeObject } from '../../manifest/object.ts';
import type { UnitType } from '../../plan/schema.ts';
import { reasonOf } from '../../runtime/errors.ts';
import { digestOf } from '../../runtime/hash.ts';
import { once } from '../../runtime/memo.ts';
import type { Variants } from '../../secrets/variants.ts';
import type { Deployer, Recipe, Unit, UnitContext } from '../../units/types.ts';
import { decisiveSpec, destinationOf, qualifiedName } from './api.ts';
import { installationOf, type ControllerName, type Installation } from './installation.ts';
import { liveStateOf, suspensionOf, type LiveState } from './live-state.ts';
import { Lookup, type Scope } from './lookup.ts';
import { pathsWhateverThePlaceholders, readablePaths } from './readable-paths.ts';
import type { SharedState } from './shared-state.ts';
import type { Suspension } from './source/source.ts';
import { dependenciesOf, fluxReader } from './status.ts';
import { Trace } from './trace.ts';

/** One Kustomization, HelmRelease or ResourceSet on one side, with what each step of its build needs. */
export interface Reconciliation {
  declaration: Variants<KubeObject>;
  /** The declaration itself holds a secret, which its parent put there. */
  declaresSecrets: boolean;
  lookup: Lookup;
  trace: Trace;
  liveState: LiveState;
  installation(): Promise<Installation>;
}

/** The part of a recipe that depends on the kind of unit. Its fingerprint need not cover the declaration. */
export interface PartialRecipe extends Omit<Recipe, 'fingerprint' | 'indirectInputs' | 'deployer'> {
  fingerprint: unknown;
  /** Why it is paused, if its kind has a way other than `spec.suspend`. */
  held?: string;
  /** Of its source. */
  suspension?: Suspension;
}

export interface UnitKind {
  type: UnitType;
  controller: ControllerName;
  prepare(unit: Reconciliation): Promise<PartialRecipe>;
  /** Covers what it may read but cannot resolve, so that an edit there reaches it even if `prepare` fails. */
  unresolvedInputs?(unit: Reconciliation): Promise<unknown>;
  /** Needs no source, so that what a unit has deployed is known even if `prepare` fails. */
  deployer(unit: Reconciliation): Promise<Deployer>;
}

export function createUnit(kind: UnitKind, object: KubeObject, scope: Scope, shared: SharedState): Unit {
  return {
    type: kind.type,
    key: qualifiedName(object),
    name: object.metadata.name,
    declaration: object,
    destination: destinationOf(object),
    waiting: suspensionOf(object),
    reader: fluxReader,
    // A suspension by hand is no part of the spec: the live state tells of it.
    redeclared: (other) =>
      createUnit(kind, setAt(other, ['spec', 'suspend'], getAt(object, ['spec', 'suspend'])), scope, shared),
    mayRead: (side) => readablePaths(object, side),
    prepare: (context) => prepareUnit(kind, object, new Lookup(context, scope, shared)),
  };
}

export async function prepareUnit(kind: UnitKind, object: KubeObject, lookup: Lookup): Promise<Recipe> {
  const declared = await lookup.settle(object);
  const declaration = declared.variants;
  referToNewDependencies(declaration.actual, lookup);
  const trace = new Trace();
  trace.inherit(declaration);
  const installation = once(() => installationOf(kind.controller, lookup));
  const held = (): string | undefined => declared.held ?? partial.held ?? heldBySource(partial, lookup.context);
  const liveState = liveStateOf(declaration.actual, held, lookup, installation);
  const declaresSecrets = !deepEqual(declaration.actual, declaration.secretsAltered);
  const reconciliation = { declaration, declaresSecrets, lookup, trace, liveState, installation };
  const partial = await kind
    .prepare(reconciliation)
    .catch((error: unknown) => failingRecipe(error, declaration, lookup.context));
  const { held: _held, suspension, ...recipe } = partial;
  const hasStaleSource = suspension !== undefined;
  const render: Recipe['render'] = async (capabilities) => {
    const made = await recipe.render(capabilities);
    const rendering = made.perturbed ? { ...made, perturbedDeclaration: declaration.secretsAltered } : made;
    return hasStaleSource && rendering.sync ? { ...rendering, sync: { ...rendering.sync, hasStaleSource } } : rendering;
  };
  const unresolved = await kind.unresolvedInputs?.(reconciliation);
  const fingerprint = digestOf(
    decisiveSpec(declaration.actual),
    held(),
    hasStaleSource,
    partial.fingerprint,
    unresolved,
  );
  return {
    ...recipe,
    render,
    deployer: () => kind.deployer(reconciliation),
    fingerprint,
    indirectInputs: [...lookup.inputs],
  };
}

/** Has the graph find the units that the change makes this one wait for, so that a missing one is known to be missing. */
function referToNewDependencies(declaration: KubeObject, { base, context }: Lookup): void {
  const dependencies = dependenciesOf(declaration);
  if (!base || dependencies.length === 0) return;
  const before = base.rendered(refOf(declaration));
  const known = new Set(before && dependenciesOf(before).map(refKey));
  for (const dependency of dependencies) if (!known.has(refKey(dependency))) context.resolve(dependency);
}

/** A suspended source holds back only what the change puts into it. */
function heldBySource(
  { suspension, inputs, path }: PartialRecipe,
  { name, tree, otherTree }: UnitContext,
): string | undefined {
  if (!suspension || name === 'base') return undefined;
  const files = [...inputs, ...(path === undefined ? [] : otherTree.filesUnder(path))];
  const isNew = suspension.isRespecified || tree.fingerprint(files) !== otherTree.fingerprint(files);
  return isNew ? suspension.reason : undefined;
}

/** Fails when it is rendered, so that an edit to its declaration is still seen to reach it. */
function failingRecipe(error: unknown, declaration: Variants<KubeObject>, context: UnitContext): PartialRecipe {
  const reason = reasonOf(error);
  const mayRead = pathsWhateverThePlaceholders(declaration.actual, declaration.placeholdersAltered, context);
  return {
    fingerprint: reason.message,
    inputs: [],
    incomplete: { reason, mayRead },
    source: context.secrets.scrub(reason.message),
    render: () => Promise.reject(error),
  };
}
