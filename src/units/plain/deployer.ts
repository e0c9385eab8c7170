import { kubectlPolicy } from '../../cluster/apply/kubectl-policy.ts';
import type { Controller, Deployer } from '../types.ts';

/** Nothing in the repository says what deploys an overlay or a directory, so each live object has to tell. */
export function plainDeployer(controllers: readonly Controller[]): Deployer {
  return {
    async apply(desired, live) {
      const adopted = live && controllers.map((controller) => controller.adopt(desired, live)).find(Boolean);
      return adopted ?? { desired, policy: kubectlPolicy(desired, live) };
    },
    remove: async () => ({ action: 'delete' }),
  };
}
