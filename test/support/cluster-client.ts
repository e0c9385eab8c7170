import { openKubeconfig, type ClusterAccess } from '../../src/cluster/kubeconfig.ts';
import { KnownSecrets } from '../../src/runtime/secrets.ts';
import { Workspace } from '../../src/runtime/workspace.ts';

export function clusterServices() {
  const log = { progress() {}, debug() {}, warn() {} };
  return { log, secrets: new KnownSecrets(), workspace: new Workspace() };
}

/** A new client of a kubeconfig's current context. */
export async function connect(kubeconfig: string, access: ClusterAccess = {}, services = clusterServices()) {
  const opened = (await openKubeconfig({ kubeconfig, ...access }, services))!;
  return opened.connect(opened.currentContext!, 'test');
}
