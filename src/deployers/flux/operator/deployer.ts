import type { KubeObject } from '../../../manifest/object.ts';
import type { Deployer } from '../../../units/types.ts';
import { OPERATOR, hasSwitch, ownerOf, qualifiedName, RESOURCE_SET } from '../api.ts';
import { kubectlTakeOver } from '../kustomize/deployer.ts';
import { inventoryOf } from '../live-state.ts';
import type { Reconciliation } from '../unit.ts';

export function resourceSetDeployer({ declaration, liveState }: Reconciliation): Deployer {
  return {
    async apply(desired, live) {
      const { held, actsAs } = await liveState();
      const forces = [desired, live].some((object) => hasSwitch(object, `${OPERATOR}/force`, 'enabled'));
      // The operator fills these from another object in the cluster.
      const isCopy = ['copyFrom', 'convertKubeConfigFrom'].some(
        (key) => desired.metadata.annotations?.[`${OPERATOR}/${key}`],
      );
      return {
        desired,
        policy: {
          method: 'server-side',
          fieldManager: 'flux-operator',
          validation: 'IgnoreBuiltIn',
          takeOver: kubectlTakeOver,
          recreate: forces ? 'when-invalid' : undefined,
          keepLive: isCopy ? [['data'], ['binaryData'], ['type']] : undefined,
          skip: held,
          actsAs,
        },
      };
    },
    async remove({ object, live }) {
      const { held } = await liveState();
      const message = held ?? whyKept(declaration.actual, object, live);
      return message ? { action: 'orphan', message } : { action: 'delete' };
    },
    inventory: async () => inventoryOf((await liveState()).live),
  };
}

function whyKept(set: KubeObject, object: KubeObject, live: KubeObject | undefined): string | undefined {
  if (hasSwitch(live ?? object, `${OPERATOR}/prune`, 'disabled')) return `It is marked ${OPERATOR}/prune: disabled.`;
  return live && ownerOf(RESOURCE_SET, live) !== qualifiedName(set) ? "It lacks this ResourceSet's labels." : undefined;
}
