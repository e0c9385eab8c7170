// Deploys examples/demo/repository to an embedded control plane, lays examples/demo/change over it, and prints the plan.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { startControlPlane } from '../support/control-plane.ts';
import { installGitOpsApis } from '../support/gitops.ts';
import { projectRoot } from '../support/kubeplan.ts';
import { exec } from '../support/programs.ts';
import { createRepository } from '../support/repository.ts';
import { toolDirectory } from '../support/toolchain.ts';

const cli = join(process.env.KUBEPLAN_BUNDLE ?? join(projectRoot, 'dist'), 'cli.js');
const example = join(projectRoot, 'examples/demo');
const say = (step: string) => console.error(`» ${step}`);

toolDirectory('core');
say('Starting etcd and kube-apiserver on loopback');
const plane = await startControlPlane({ name: 'demo' });
await installGitOpsApis(plane);

say('Deploying the example: a kustomize overlay, an Argo CD app of apps and a Flux cluster');
const repository = createRepository({});
const cwd = repository.directory;
cpSync(join(example, 'repository'), cwd, { recursive: true });
repository.commit();
const build = (...units: string[]) =>
  exec(process.execPath, [cli, 'build', '--no-cluster', '--no-cache', ...units], { cwd });
// No controller runs here, so each unit is applied the way that its controller would apply it.
await plane.kubectl(['apply', '-k', join(cwd, 'shop/overlays/prod')]);
await plane.kubectl(['apply', '-f', join(cwd, 'argocd/root.yaml')]);
await plane.kubectl(
  ['apply', '--field-manager=argocd-controller', '-f', '-'],
  await build('root', 'search', 'reports'),
);
await plane.kubectl(
  ['apply', '--server-side', '--field-manager=kustomize-controller', '-f', '-'],
  await build('flux-system', 'billing'),
);

say('Editing a live object by hand, as drift');
await plane.kubectl(['scale', '--namespace=shop', 'deployment/web', '--replicas=5']);

say('Making a change, and planning it\n');
cpSync(join(example, 'change'), cwd, { recursive: true });
repository.write({ 'argocd/apps/reports.yaml': null });
const { status } = spawnSync(
  process.execPath,
  [cli, `--kubeconfig=${plane.kubeconfig}`, '--no-cache', ...process.argv.slice(2)],
  {
    cwd,
    stdio: 'inherit',
  },
);
plane.stop();

// The change removes an app that holds a volume claim, so the gate is meant to block it.
say(`kubeplan exited with ${status}${status === 3 ? ': the gate blocks this change' : ''}`);
process.exitCode = status === 1 || status === 3 ? 0 : 1;
