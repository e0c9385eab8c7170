import type { ApplyPolicy, Cluster } from '../../src/cluster/types.ts';
import { forecast } from '../../src/forecast/forecast.ts';
import { Tree } from '../../src/git/tree.ts';
import { KnownSecrets } from '../../src/runtime/secrets.ts';
import type { Deployer, Rendering, UnitPair } from '../../src/units/types.ts';

export const silentLog = { progress() {}, debug() {}, warn() {} };

/** One side of a unit, stated as the rendering that a controller's code would give. */
export interface HandmadeSide extends Omit<Rendering, 'deployer'> {
  policy?: Partial<ApplyPolicy>;
  inventory?: Deployer['inventory'];
  declaration?: any;
  targetKey?: string;
}

export function handmadeUnit(
  id: string,
  base: HandmadeSide | undefined,
  head: HandmadeSide | undefined,
  { cluster, parent }: { cluster?: Cluster; parent?: UnitPair } = {},
): UnitPair {
  const stateOf = (side: HandmadeSide | undefined): any =>
    side && {
      unit: { declaration: side.declaration },
      target: { key: side.targetKey ?? 'here', name: side.targetKey ?? 'test', cluster, certain: true },
      inputs: [],
      indirectInputs: [],
      render: async () => ({
        ...side,
        deployer: {
          apply: async (desired) => ({
            desired,
            policy: { method: 'server-side', fieldManager: 'kubectl', ...side.policy },
          }),
          remove: async () => ({ action: 'delete' }),
          inventory: side.inventory,
        },
      }),
    };
  const states = { base: stateOf(base), head: stateOf(head) };
  return { id, name: id, type: 'flux-kustomization', path: undefined, parent, affected: true, notes: [], ...states };
}

/** The forecast of these units, all of them selected. */
export function forecastOf(...pairs: UnitPair[]) {
  const tree = new Tree(new Map(), 'none');
  const change: any = { base: tree, merged: tree, head: async () => tree, changedPaths: [] };
  const services: any = { config: {}, log: silentLog, secrets: new KnownSecrets() };
  return forecast({ pairs, selected: pairs, mode: 'change', change, services, rivalsOf: async () => [] });
}
