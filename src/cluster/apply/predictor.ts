import { messageOf } from '../../runtime/errors.ts';
import type { Cluster, PendingObjects, Predictor } from '../types.ts';
import { settleAllocations } from './allocations.ts';
import { DryRuns, isAccepted } from './dry-runs.ts';
import { mergeLocally } from './local-merge.ts';
import { ApplyMethods } from './methods.ts';
import { PublishedSchemas } from './openapi.ts';

export function createPredictor(cluster: Cluster, _pending: PendingObjects): Predictor {
  const methods = new ApplyMethods(new DryRuns(cluster), new PublishedSchemas(cluster));
  return {
    async predict(request) {
      try {
        const { desired, live } = request;
        const resource = await cluster.resource(desired.apiVersion, desired.kind);
        if (!resource) return { outcome: 'failed', message: `the cluster does not serve ${desired.kind}` };
        const answer = await methods.dryRun({ ...request, resource });
        const { warnings } = answer;
        if (isAccepted(answer)) {
          return {
            outcome: 'applied',
            object: settleAllocations(answer.object, desired, live),
            verified: 'server',
            warnings,
          };
        }
        const { cause, message } = answer;
        if (cause === 'invalid' || cause === 'denied')
          return { outcome: 'rejected', message, verified: 'server', warnings };
        if (cause === 'fault') return { outcome: 'failed', message };
        return { outcome: 'applied', object: mergeLocally(request, undefined), verified: 'partial', message, warnings };
      } catch (error) {
        return { outcome: 'failed', message: messageOf(error) };
      }
    },
  };
}
