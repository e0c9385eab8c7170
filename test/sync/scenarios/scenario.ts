import { isDeepStrictEqual } from 'node:util';
import { claim } from '../../support/manifests.ts';
import type { Files } from '../../support/repository.ts';
import type { Order } from '../lab/controller.ts';
import { applicationSets } from './application-sets.ts';
import { endings } from './endings.ts';
import { everyday } from './everyday.ts';
import { edits, histories, settings, type Feature } from './features.ts';
import { freed } from './freed.ts';
import { handedOn } from './handed-on.ts';
import { incidents } from './incidents.ts';
import { leftovers } from './leftovers.ts';
import { oldSpecs } from './old-specs.ts';
import { secondThoughts } from './second-thoughts.ts';
import { stalled } from './stalled.ts';
import { transitions } from './transitions.ts';
import { workarounds } from './workarounds.ts';
import { createWorld, filesOf, rootOf, type Deployer, type World } from './world.ts';

/** A deployer, the names of features, and perhaps an order, joined by `+`. For example `argo+waves+fixed+image`. */
export type ScenarioName = string;

export interface Scenario {
  /** Applied by hand once the first commit is there. */
  root: object[];
  /** What each commit of the base writes. */
  commits: Files[];
  byHand: string[][];
  change: Files;
  order: Order | undefined;
  /** Who makes the plan. */
  user: 'admin' | 'planner' | 'printed';
  hasFault: boolean;
  /** The names of the claims that no later sync has a reason to destroy. */
  safeClaims: string[];
}

const orders: Order[] = ['parent-first', 'child-first'];
const features: Record<string, Feature> = {
  ...settings,
  ...histories,
  ...handedOn,
  ...freed,
  ...stalled,
  ...endings,
  ...oldSpecs,
  ...secondThoughts,
  ...workarounds,
  ...everyday,
  ...leftovers,
  ...transitions,
  ...incidents,
  ...applicationSets,
  ...edits,
};

export const controllerOf = (name: ScenarioName) => (name.startsWith('argo') ? 'argo' : 'flux');

/** The same scenario in each order that matters. */
export function inAllOrders(name: ScenarioName): ScenarioName[] {
  const parts = name.split('+').filter((part) => !orders.includes(part as Order));
  return parts.some((part) => features[part]?.isRace) ? orders.map((order) => [...parts, order].join('+')) : [name];
}

export function scenarioOf(name: ScenarioName, id: string, url: string, more: Record<string, Feature> = {}): Scenario {
  const [deployer, ...parts] = name.split('+');
  const order = orders.find((one) => parts.includes(one));
  const chosen = parts.filter((part) => part !== order).map((part) => more[part] ?? features[part] ?? unknown(part));
  const world = createWorld(deployer as Deployer, id, url);
  let files: Files = {};
  function commit(...steps: (((world: World) => void) | undefined)[]): Files {
    for (const step of steps) step?.(world);
    world.version++;
    const [before, after] = [files, (files = filesOf(world))];
    const changed = Object.keys({ ...before, ...after }).filter(
      (path) => !isDeepStrictEqual(before[path], after[path]),
    );
    return Object.fromEntries(changed.map((path) => [path, after[path] ?? null]));
  }
  const first = commit(...chosen.map(({ setUp }) => setUp));
  return {
    root: rootOf(world),
    commits: [first, ...chosen.flatMap(({ history = [] }) => history.map((step) => commit(step)))],
    byHand: chosen.flatMap(({ byHand }) => byHand?.(world) ?? []),
    change: commit(...chosen.map(({ change }) => change)),
    order,
    user: userOf(chosen),
    hasFault: chosen.some(({ isFault }) => isFault),
    safeClaims: chosen.some(({ recreatesClaims }) => recreatesClaims) ? [] : untouchedClaimsOf(world),
  };
}

function userOf(chosen: Feature[]): Scenario['user'] {
  if (chosen.some(({ usesPrintedRole }) => usesPrintedRole)) return 'printed';
  return chosen.some(({ hidesSecrets }) => hidesSecrets) ? 'planner' : 'admin';
}

function untouchedClaimsOf({ units }: World): string[] {
  const objects = Object.values(units).flatMap((unit) => (unit.isUndeclared ? [] : Object.entries(unit.objects)));
  const isUntouched = (object: any) =>
    isDeepStrictEqual(object.spec, claim('').spec) && !/helm\.sh\/hook|Replace=true/.test(JSON.stringify(object));
  return objects.filter(([, object]) => isUntouched(object)).map(([, object]) => object.metadata.name);
}

function unknown(name: string): never {
  throw new Error(`There is no feature ${name}. The features are ${Object.keys(features).join(', ')}.`);
}

/** Scenarios that combine up to two settings, at most one history, and one to three edits. A seed always gives the same. */
export function generate(controller: string, seed: number, count: number): ScenarioName[] {
  let state = seed;
  const below = (limit: number) =>
    Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const names = new Set<ScenarioName>();
  while (names.size < count) {
    const deployer: Deployer = controller === 'argo' ? 'argo' : below(2) ? 'kustomization' : 'release';
    const pick = (from: Record<string, Feature>, most: number) => {
      const fitting = Object.keys(from).filter((name) => from[name]!.for?.includes(deployer) ?? true);
      return [...new Set(Array.from({ length: most }, () => fitting[below(fitting.length)]))];
    };
    const parts = [
      deployer,
      ...pick(settings, below(3)),
      ...pick(histories, Math.min(1, below(5))),
      ...pick(edits, 1 + below(3)),
    ];
    for (const name of inAllOrders(parts.join('+'))) names.add(name);
  }
  return [...names];
}
