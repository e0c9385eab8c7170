import { getBooleanInput, getInput, getMultilineInput } from '@actions/core';
import { treePath } from '../git/tree.ts';
import type { Options } from '../options.ts';
import { parseShard } from '../plan/shard.ts';
import { KubeplanError } from '../runtime/errors.ts';

/** Where the result goes. Read first, so that a mistake in the other inputs is published like any other failure. */
export interface PublishingInputs {
  token: string;
  key: string;
  comment: boolean;
  reviewComments: boolean;
  commitStatus: boolean;
  /** A shard holds part of a plan, so it leaves the pull request to the job that joins them. */
  isShard: boolean;
  usesSavedPlans: boolean;
}

export interface PlanningInputs extends Pick<Options, 'paths' | 'configPath' | 'shard'> {
  kubeconfig: string | undefined;
  context: string | undefined;
  oidcAudience: string | undefined;
  noCluster: boolean;
  allowForkClusterAccess: boolean;
  cache: boolean;
  plans: string[];
}

const maxKeyLength = 100;

export function readPublishingInputs(): PublishingInputs {
  const key = getInput('comment-key');
  if (key.length > maxKeyLength) throw new KubeplanError(`comment-key is longer than ${maxKeyLength} characters`);
  return {
    token: getInput('token') || (process.env.GITHUB_TOKEN ?? ''),
    key,
    comment: flag('comment', true),
    reviewComments: flag('review-comments', true),
    commitStatus: flag('commit-status', true),
    isShard: getInput('shard') !== '',
    usesSavedPlans: getInput('plans') !== '',
  };
}

export function readPlanningInputs(): PlanningInputs {
  const config = getInput('config');
  const shard = getInput('shard');
  const inputs = {
    kubeconfig: getInput('kubeconfig') || undefined,
    context: getInput('context') || undefined,
    oidcAudience: getInput('oidc-audience') || undefined,
    noCluster: flag('no-cluster', false),
    allowForkClusterAccess: flag('allow-fork-cluster-access', false),
    cache: flag('cache', true),
    paths: lines('paths').map((path) => treePath(path)),
    configPath: config ? treePath(config) : undefined,
    shard: shard ? parseShard(shard) : undefined,
    plans: lines('plans'),
  };
  if (inputs.shard && inputs.plans.length > 0) {
    throw new KubeplanError('shard and plans are both set', { remedy: 'Join the shards in a job of its own.' });
  }
  return inputs;
}

/** An expression that comes to nothing passes an empty value, which means the default. */
function flag(name: string, fallback: boolean): boolean {
  return getInput(name) === '' ? fallback : getBooleanInput(name);
}

function lines(name: string): string[] {
  return getMultilineInput(name).filter(Boolean);
}
