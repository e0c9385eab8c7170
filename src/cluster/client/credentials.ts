import { readFileSync } from 'node:fs';
import { stringAt } from '../../manifest/json.ts';
import { KubeplanError, messageOf } from '../../runtime/errors.ts';
import type { ClusterEntry, Context, UserEntry } from './contexts.ts';
import { runExecPlugin } from './exec-plugin.ts';
import type { ClusterAccess, ClusterServices, Credential } from './types.ts';

const renewalMarginMs = 30_000;

/** One context's login. However many requests want it at once, it is obtained once. */
export class Credentials {
  private pending: Promise<Credential> | undefined;
  private latest: Credential | undefined;
  private renewAt = Infinity;
  private wasRefused = false;

  constructor(
    private readonly context: Context,
    private readonly tokenFor: ClusterAccess['token'],
    private readonly services: ClusterServices,
  ) {}

  current(): Promise<Credential> {
    if (this.latest && Date.now() >= this.renewAt) this.discard();
    return (this.pending ??= this.renew());
  }

  /**
   * A refusal has the next request log in again, but only once until a login works. Counting by request would not do:
   * the server hangs up as it refuses, so some requests meet their first refusal with the second login.
   */
  noteAnswer(credential: Credential, isRefused: boolean): void {
    if (credential !== this.latest) return;
    if (isRefused && !this.wasRefused) this.discard();
    this.wasRefused = isRefused;
  }

  private discard(): void {
    this.pending = this.latest = undefined;
  }

  private async renew(): Promise<Credential> {
    // As in kubectl, no credential travels without TLS.
    const credential = this.context.cluster.server.startsWith('http:') ? {} : await this.obtain();
    for (const value of [credential.token, credential.basic, credential.key]) {
      if (value) this.services.secrets.add(value);
    }
    const now = Date.now();
    const lifetime = (credential.expiresAt || expiryOfJwt(credential.token)) - now;
    // One that looks expired already is the server's to judge: this machine's clock may be wrong.
    this.renewAt = lifetime > 0 ? now + Math.max(lifetime / 2, lifetime - renewalMarginMs) : Infinity;
    return (this.latest = credential);
  }

  private async obtain(): Promise<Credential> {
    const { cluster, user } = this.context;
    if (this.tokenFor) return { token: await this.tokenFor(cluster.server) };
    const cert = dataOrFile(user.certData, user.certFile)?.toString();
    const key = dataOrFile(user.keyData, user.keyFile)?.toString();
    const token = (dataOrFile(undefined, user.tokenFile) ?? user.token)?.toString().trim();
    if (token) return { token, cert, key };
    if (user.username) return { basic: Buffer.from(`${user.username}:${user.password}`).toString('base64'), cert, key };
    if (user.authProvider) return { token: providerToken(user), cert, key };
    if (user.exec && !cert) return runExecPlugin(this.context, authorityOf(cluster), this.services.workspace);
    return { cert, key };
  }
}

export function authorityOf(cluster: ClusterEntry): Buffer | undefined {
  return dataOrFile(cluster.caData, cluster.caFile);
}

function dataOrFile(base64: string | undefined, file: string | undefined): Buffer | undefined {
  try {
    return base64 ? Buffer.from(base64, 'base64') : file ? readFileSync(file) : undefined;
  } catch (error) {
    throw new KubeplanError(`a file that the kubeconfig names cannot be read: ${messageOf(error)}`, {
      code: 'invalid-kubeconfig',
      remedy: 'Correct the path, or embed the file with `kubectl config view --flatten`.',
    });
  }
}

/** The `oidc` provider is the only one that kubectl still has. Refreshing would spend a token that we cannot save. */
function providerToken({ authProvider }: UserEntry): string {
  const token = stringAt(authProvider, 'config', 'id-token');
  if (token) return token;
  throw new KubeplanError(`the auth-provider "${stringAt(authProvider, 'name')}" is not supported`, {
    code: 'invalid-kubeconfig',
    remedy: 'Use its exec plugin in the kubeconfig.',
  });
}

/** NaN unless the token is a JWT with an expiry. */
function expiryOfJwt(token = ''): number {
  const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
  return Number(/"exp"\s*:\s*(\d+)/.exec(claims)?.[1]) * 1000;
}
