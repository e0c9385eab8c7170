import { apiUrlOf, forgeAt, serverUrlOf, webUrlOf, type ForgeName } from '../../forge/addresses.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import type { Build } from './variables.ts';

/** What the command line says. It wins over the CI's variables. */
export interface Named {
  forge?: ForgeName;
  apiUrl?: string;
  repository?: string;
  request?: number;
}

export interface Location {
  forge: ForgeName;
  apiUrl: string;
  serverUrl: string;
  repository: string;
}

/** Drops what the CI says of another repository or request than the one named, as for a mirror. */
export function withNamed(build: Build, named: Named): Build {
  const differs = (key: 'forge' | 'repository'): boolean =>
    Boolean(named[key] && build[key] && named[key].toLowerCase() !== build[key].toLowerCase());
  const { forge, likelyForge, apiUrl, repository, repositoryUrl, url, withoutToken } = build;
  const tls = { authoritiesFile: build.authoritiesFile, clientCertificate: build.clientCertificate };
  if (differs('forge') || differs('repository')) {
    const home = { forge, apiUrl, repository, repositoryUrl, ...tls };
    return { url, home, ...(isOfMirrored(build, named) && build.mirrored), ...named };
  }
  if (!named.request || named.request === build.request) {
    // The job's own token is for the CI's server alone.
    const isElsewhere = named.apiUrl && originOf(named.apiUrl) !== originOf(apiUrl);
    return {
      ...build,
      ...(isElsewhere && withoutToken && { withoutToken: { ...withoutToken, login: undefined } }),
      ...named,
    };
  }
  const { branch, head, before, isBeforeLastBuilt, isNewBranch } = build;
  const ofBranch = build.request ? undefined : { branch, head, before, isBeforeLastBuilt, isNewBranch };
  return { forge, likelyForge, apiUrl, repository, repositoryUrl, url, ...tls, ofBranch, ...named };
}

function isOfMirrored({ mirrored }: Build, { forge, repository, request }: Named): boolean {
  if (!mirrored?.request || forge !== 'github') return false;
  const isOfRepository = !repository || repository.toLowerCase() === mirrored.repository?.toLowerCase();
  return isOfRepository && (request ?? mirrored.request) === mirrored.request;
}

/** Which API gets the token. `origin` is the checkout's remote, for what neither the options nor the CI say. */
export function locate(build: Build, origin: string | undefined): Location {
  const page = webUrlOf(build.repositoryUrl || origin || '');
  const home = build.apiUrl ? undefined : homeAt(page, build);
  // A checkout of a mirror does not say where the other forge is, and must not get its token.
  if (home?.forge && build.forge && home.forge !== build.forge) throw unknown("the forge's address", '--api-url');
  if (!build.apiUrl && !home && page && mayBeMirror(page, build)) throw unknown("the forge's address", '--api-url');
  const givenApi = (build.apiUrl ?? home?.apiUrl)?.replace(/\/$/, '');
  if (givenApi && !(/^https?:/.test(givenApi) && URL.canParse(givenApi))) {
    throw unknown("the API's address", '--api-url, starting with https://');
  }
  // The address is shown in messages and links.
  if (givenApi && (new URL(givenApi).username || new URL(givenApi).password)) {
    throw new KubeplanError("the API's address holds a login", {
      code: 'invalid-option',
      remedy: 'Take it out, and put the token in KUBEPLAN_TOKEN.',
    });
  }
  const serverUrl = givenApi ? serverUrlOf(givenApi) : page && serverOf(page, build);
  if (!serverUrl) throw unknown("the forge's address", '--api-url');
  const forge = build.forge ?? home?.forge ?? forgeAt(givenApi ?? serverUrl) ?? build.likelyForge;
  if (!forge) throw unknown(`what kind of forge ${serverUrl} is`, '--forge github, gitlab or gitea');
  const repository = build.repository ?? (page && pathBelow(page, serverUrl));
  if (!repository?.includes('/')) throw unknown("the repository's name", '--repository OWNER/NAME');
  // The other two have their API at one path only, so their server's address will do.
  const apiUrl = forge === 'github' && givenApi ? givenApi : apiUrlOf(forge, serverUrl);
  return { forge, apiUrl, serverUrl, repository };
}

/** The runner's way to its own server holds for any repository there. */
export function runnersTls({ apiUrl }: Location, build: Build): Pick<Build, 'authoritiesFile' | 'clientCertificate'> {
  const { authoritiesFile, clientCertificate } =
    originOf(build.home?.apiUrl) === originOf(apiUrl) ? { ...build.home } : build;
  return { authoritiesFile, clientCertificate };
}

/** The CI's own forge, if the checkout is from there. */
function homeAt(page: URL | undefined, { home }: Build): Build['home'] {
  const address = home?.apiUrl ? serverUrlOf(home.apiUrl) : home?.repositoryUrl;
  const server = webUrlOf(address ?? '');
  // An SSH remote gives no port.
  return server && page && [server.origin, `https://${server.hostname}`].includes(page.origin) ? home : undefined;
}

/** A runner may clone through another server than its forge. Only a checkout of the named repository says where that is. */
function mayBeMirror(page: URL, { home, forge, repository }: Build): boolean {
  if (!home) return false;
  const publicForge = forgeAt(page.origin);
  if (publicForge) return publicForge !== (forge ?? publicForge);
  const isOf = (name: string | undefined): boolean => page.href.toLowerCase().endsWith(`/${name?.toLowerCase()}`);
  return isOf(home.repository) || (repository !== undefined && !isOf(repository));
}

function originOf(url = ''): string | undefined {
  return URL.canParse(url) ? new URL(url).origin : undefined;
}

/** A forge may be installed below a path. */
function serverOf(page: URL, { forge, repository: named }: Build): string {
  // Gitea has no subgroups, so all before the owner is its path.
  const repository = named ?? (forge === 'gitea' ? /[^/]+\/[^/]+$/.exec(page.pathname)?.[0] : undefined);
  return repository && page.href.endsWith(`/${repository}`) ? page.href.slice(0, -repository.length - 1) : page.origin;
}

function pathBelow({ pathname }: URL, serverUrl: string): string {
  const prefix = new URL(`${serverUrl}/`).pathname;
  return pathname.slice(pathname.startsWith(prefix) ? prefix.length : 1);
}

function unknown(what: string, option: string): KubeplanError {
  return new KubeplanError(`neither the CI's variables nor the checkout say ${what}`, {
    code: 'forge-unknown',
    remedy: `Pass ${option}.`,
  });
}
