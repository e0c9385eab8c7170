import { join } from 'node:path';
import { addressesOf, checkoutOf, pullRequestEvent, stepEnvironment } from '../support/action.ts';
import { startGitHub } from '../support/github.ts';
import { fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { bundle, matchesOf, type Row } from './measure.ts';
import { app, times } from './workloads.ts';

export async function* noManifestTouched(): AsyncGenerator<Row> {
  const apps = Object.fromEntries(times(275, (index) => [`apps/app-${index}.yaml`, app(`app-${index}`)]));
  const github = await startGitHub({
    ...fluxBootstrap('clusters/prod'),
    'clusters/prod/apps.yaml': fluxKustomization('apps', 'apps'),
    ...apps,
  });
  github.push({ 'README.md': 'Edited.' });
  // With both commits at hand nothing is fetched, and what is left of the network is GitHub's API on loopback.
  const workspace = await checkoutOf(github, 'refs/pull/1/merge', ['--depth=2']);
  const env = stepEnvironment({ ...pullRequestEvent(github), workspace, env: addressesOf(github) });
  const action = {
    name: 'the Action',
    env,
    command: [process.execPath, join(bundle, 'action.js')],
    count: matchesOf(/No changes/g),
  };
  const contenders = [{ name: 'an empty Node process', env, command: [process.execPath, '--eval', '0'] }, action];
  yield { work: 'A pull request that touches no manifest', expected: 1, contenders };
}
