import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import type { ControlPlane } from '../../support/control-plane.ts';
import { kubeplan } from '../../support/kubeplan.ts';
import type { Repository } from '../../support/repository.ts';
import type { Scenario } from '../scenarios/scenario.ts';
import { offline } from './cluster.ts';

/** The kubeconfig to plan with. A printed role is made from the repository as it is, so call this before the change. */
export async function kubeconfigOf(user: Scenario['user'], id: string, plane: ControlPlane, repository: Repository) {
  if (user !== 'printed') return plane.kubeconfigFor(user);
  const file = plane.kubeconfigFor('admin');
  const { code, stdout, stderr } = await kubeplan(
    repository,
    ['rbac', `--kubeconfig=${file}`, `--user=${id}`],
    offline,
  );
  assert.equal(code, 0, stderr);
  await plane.kubectl(['apply', '--server-side', '--force-conflicts', '--filename=-'], stdout);
  const config = JSON.parse(readFileSync(file, 'utf8'));
  config.users[0].user.as = id;
  writeFileSync(file, JSON.stringify(config));
  return file;
}
