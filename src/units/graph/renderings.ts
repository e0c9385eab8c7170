import type { ChartCapabilities } from '../../render/types.ts';
import type { Log } from '../../runtime/log.ts';
import { once, remember } from '../../runtime/memo.ts';
import { MASK } from '../../secrets/masks.ts';
import { noteRelayedData } from '../../secrets/relayed-data.ts';
import { whollySecret } from '../../secrets/secret-declarations.ts';
import type { ClusterBinding } from '../pair.ts';
import type { Recipe, Rendering } from '../types.ts';
import { twinKey, type UnitNode } from './node.ts';

/** Renders recipes. What has the same fingerprint on both sides is rendered once. */
export class Renderings {
  private readonly made = new Map<string, Promise<Rendering>>();

  constructor(private readonly log: Log) {}

  /** `addedApis` are shown to charts as served, although the cluster does not serve them yet. */
  async of(node: UnitNode, addedApis: readonly string[] = []): Promise<Rendering> {
    const { recipe, unit, binding, holdsSecrets } = node;
    if (!recipe) throw node.failure;
    return remember(this.made, keyOf(node, addedApis), async () => {
      const capabilities = await capabilitiesFor(recipe, binding);
      // What a secret adds to such a name is learnt only later.
      this.log.progress(`Rendering ${node.parent?.holdsSecrets ? MASK : unit.name}`);
      const apiVersions = [...new Set([...capabilities.apiVersions, ...addedApis])];
      const made = recipe.render({ ...capabilities, apiVersions });
      const rendering = await (holdsSecrets ? whollySecret(made) : made);
      noteRelayedData(rendering);
      return rendering.again ? { ...rendering, again: once(rendering.again) } : rendering;
    });
  }

  forget(node: UnitNode): void {
    this.made.delete(keyOf(node, []));
  }
}

function keyOf(node: UnitNode, addedApis: readonly string[]): string {
  return JSON.stringify([twinKey(node), node.binding.key, node.recipe?.fingerprint, addedApis, node.holdsSecrets]);
}

async function capabilitiesFor(recipe: Recipe, { cluster }: ClusterBinding): Promise<ChartCapabilities> {
  // An unreachable cluster is reported by the live read; the git comparison is still worth having.
  const known = recipe.ignoresCapabilities ? undefined : await cluster?.capabilities().catch(() => undefined);
  return known ?? { apiVersions: [] };
}
