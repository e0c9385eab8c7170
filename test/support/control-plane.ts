import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { Agent, request as httpsRequest } from 'node:https';
import { join } from 'node:path';
import { attempt, exec, freePort, scratchDirectory, startDaemon, waitFor } from './programs.ts';
import { useTools } from './toolchain.ts';

export interface ControlPlaneOptions {
  /** Also run kube-controller-manager, for real controller noise and garbage collection. */
  controllers?: boolean;
  /** Users with a token and no rights, besides `admin`. */
  users?: string[];
  apiServerFlags?: string[];
  /** The kubeconfig's context name. */
  name?: string;
}

export type ControlPlane = Awaited<ReturnType<typeof startControlPlane>>;

/** A real etcd and kube-apiserver on loopback. They end with this process at the latest. */
export async function startControlPlane(options: ControlPlaneOptions = {}) {
  useTools(['core']);
  const { name = 'test' } = options;
  const directory = scratchDirectory();
  const file = (base: string, content: string | Buffer) => {
    writeFileSync(join(directory, base), content);
    return join(directory, base);
  };
  const [etcdPort, peerPort, port] = await Promise.all([freePort(), freePort(), freePort()]);
  const server = `https://127.0.0.1:${port}`;
  const etcdUrl = `http://127.0.0.1:${etcdPort}`;
  const tokens = Object.fromEntries(['admin', ...(options.users ?? [])].map((user) => [user, randomUUID()]));
  const tokenLines = Object.entries(tokens).map(
    ([user, token]) => `${token},${user},${user}${user === 'admin' ? ',system:masters' : ''}\n`,
  );
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const signingKey = file('sa.key', privateKey.export({ type: 'sec1', format: 'pem' }));

  const etcd = startDaemon('etcd', [
    `--data-dir=${directory}/etcd`,
    `--listen-client-urls=${etcdUrl}`,
    `--advertise-client-urls=${etcdUrl}`,
    `--listen-peer-urls=http://127.0.0.1:${peerPort}`,
    '--unsafe-no-fsync',
  ]);
  const apiServer = startDaemon('kube-apiserver', [
    `--etcd-servers=${etcdUrl}`,
    `--cert-dir=${directory}`,
    `--secure-port=${port}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    '--authorization-mode=RBAC',
    '--allow-privileged=true',
    '--service-cluster-ip-range=10.96.0.0/16',
    `--token-auth-file=${file('tokens.csv', tokenLines.join(''))}`,
    '--service-account-issuer=https://kubernetes.default.svc',
    `--service-account-key-file=${signingKey}`,
    `--service-account-signing-key-file=${signingKey}`,
    ...(options.apiServerFlags ?? []),
  ]);
  const daemons = [apiServer, etcd];
  const certificateFile = join(directory, 'apiserver.crt');
  const agent = new Agent({ keepAlive: true });

  /** One request as the admin. */
  const request = (method: string, path: string, body?: unknown, contentType = 'application/json') =>
    new Promise<{ status: number; body: any }>((resolve, reject) => {
      const headers = { authorization: `Bearer ${tokens.admin}`, 'content-type': contentType };
      httpsRequest(server + path, { method, headers, agent, ca: readFileSync(certificateFile) }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        const isJson = response.headers['content-type']?.includes('json');
        resolve({ status: response.statusCode!, body: isJson ? JSON.parse(text) : text });
      })
        .on('error', reject)
        .end(body === undefined ? undefined : JSON.stringify(body));
    });

  const isReady = async (path: string) => (await request('GET', path)).status === 200;
  await waitFor(
    'kube-apiserver',
    async () => apiServer.hasExited() || ((await isReady('/readyz')) && isReady('/api/v1/namespaces/default')),
  );
  if (apiServer.hasExited()) throw new Error(`kube-apiserver exited:\n${readFileSync(apiServer.logFile, 'utf8')}`);

  /** A kubeconfig file for one user, optionally through a proxy at another address. */
  const kubeconfigFor = (user: string, cluster: object = {}) =>
    file(
      `kubeconfig-${randomUUID()}`,
      JSON.stringify({
        apiVersion: 'v1',
        kind: 'Config',
        'current-context': name,
        clusters: [{ name, cluster: { server, 'certificate-authority': certificateFile, ...cluster } }],
        users: [{ name, user: { token: tokens[user] } }],
        contexts: [{ name, context: { cluster: name, user: name } }],
      }),
    );
  const kubeconfig = kubeconfigFor('admin');
  const kubectlFlags = [`--kubeconfig=${kubeconfig}`, `--cache-dir=${directory}/kubectl`];

  if (options.controllers) {
    const flags = [`--kubeconfig=${kubeconfig}`, '--leader-elect=false', '--secure-port=0'];
    daemons.push(
      startDaemon('kube-controller-manager', [...flags, `--service-account-private-key-file=${signingKey}`]),
    );
    await waitFor('kube-controller-manager', () => isReady('/api/v1/namespaces/default/serviceaccounts/default'));
  }

  return {
    server,
    tokens,
    /** The serving certificate and its key, for a proxy that stands in for the server. */
    certificateFile,
    keyFile: join(directory, 'apiserver.key'),
    kubeconfig,
    kubeconfigFor,
    request,
    kubectl: (args: string[], input?: string) => exec('kubectl', [...kubectlFlags, ...args], { input }),
    tryKubectl: (args: string[], input?: string) => attempt('kubectl', [...kubectlFlags, ...args], { input }),
    stop() {
      agent.destroy();
      for (const daemon of daemons) daemon.stop();
    },
  };
}
