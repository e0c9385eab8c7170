import { openKubeconfig } from './cluster/kubeconfig.ts';
import { loadConfig } from './config/load.ts';
import type { Config } from './config/schema.ts';
import { loadControllers } from './deployers/registry.ts';
import type { Change } from './git/change.ts';
import { BranchTracking } from './git/tracking.ts';
import { sameRepository } from './git/url.ts';
import { ManifestParser } from './manifest/parse.ts';
import type { Options } from './options.ts';
import type { RemoteBase } from './render/kustomize/remote.ts';
import { createRenderer } from './render/renderer.ts';
import type { Renderer } from './render/types.ts';
import { ClusterStrings } from './secrets/cluster-strings.ts';
import { Exit } from './secrets/exit.ts';
import { learningValues } from './secrets/helm-values.ts';
import { KnownSecrets } from './secrets/known-secrets.ts';
import { ContentCache } from './sources/cache.ts';
import { sourcesOnDemand } from './sources/on-demand.ts';
import type { RunSources } from './sources/types.ts';
import { ClusterBindings } from './units/clusters/bindings.ts';
import type { DiscoveryRequest } from './units/discover/discover.ts';
import { withSubmodules } from './units/discover/own-submodules.ts';
import { hostsOfBase } from './units/discover/source-hosts.ts';

export type Engine = Pick<DiscoveryRequest, 'change' | 'services' | 'controllers' | 'bindings'> & { exit: Exit };

/** Builds the parts that a command works with, and closes them afterwards. Its result, errors and log leave by the exit. */
export async function withEngine<Result>(options: Options, work: (engine: Engine) => Promise<Result>): Promise<Result> {
  const { workspace, untrusted, installProgram } = options;
  let { change } = options;
  const secrets = new KnownSecrets(new ClusterStrings(options.showLiveValues && !untrusted));
  if (options.forgeToken) secrets.add(options.forgeToken);
  const exit = new Exit(secrets, (path) =>
    [change.base, change.merged].some((tree) => tree.files.has(path) || tree.isDirectory(path)),
  );
  const log = exit.log(options.log);
  const [controllers, config, kubeconfig] = await Promise.all([
    loadControllers(),
    configOf(options),
    options.cluster ? openKubeconfig(options.cluster, { log, secrets, workspace }) : undefined,
  ]);
  const parser = new ManifestParser();
  const cache = new ContentCache(options.cacheDirectory, options.restoreCache, options.cacheSecret);
  const fetching = sourcesOnDemand({
    workspace,
    log,
    cache,
    mayFetch: untrusted ? hostsOfBase(change, controllers) : undefined,
  });
  const sources = knowingThisRepository(fetching, change);
  const tracking = change.tracking ?? new BranchTracking(change);
  const movesWithMerge = ({ url, ref = '' }: RemoteBase): boolean =>
    change.repositoryUrls.some((own) => sameRepository(own, url)) && tracking.follows(ref);
  const programs = createRenderer({ workspace, log, parser, sources, cache, installProgram, movesWithMerge });
  const renderer: Renderer = { ...programs, helm: learningValues(programs.helm, secrets) };
  const services = { config, log, workspace, secrets, parser, sources, renderer, untrusted };
  const bindings = new ClusterBindings(config.clusters ?? [], kubeconfig);
  try {
    change = await withSubmodules(change, sources, services);
    return exit.result(await work({ change, services, bindings, controllers, exit }));
  } catch (error) {
    throw exit.error(error);
  } finally {
    bindings.close();
    await cache.trim();
  }
}

async function configOf(options: Options): Promise<Config> {
  const config = await loadConfig(options.change.base, options);
  if (!config.plugins || !options.trustedTree) return config;
  const trusted = await options.trustedTree();
  return {
    ...config,
    plugins: options.configFile ? config.plugins : trusted && (await loadConfig(trusted, options)).plugins,
  };
}

/** Takes a pinned commit of this repository from the clone, and fetches its other revisions as the clone would. */
function knowingThisRepository(sources: RunSources, change: Change): RunSources {
  return {
    ...sources,
    async git(url, revision) {
      // Manifests often name it by SSH, while only the remote's own spelling is sure to have a login here.
      const remote = change.repositoryUrls.find((own) => sameRepository(own, url));
      const pinned = revision.commit || (revision.semver ? undefined : revision.ref);
      const held = remote && pinned && /^[\da-f]{40}$/.test(pinned) ? await change.treeAt(pinned) : undefined;
      const lacksSubmodules = revision.submodules && held?.files.has('.gitmodules');
      return held && !lacksSubmodules ? held : sources.git(remote ?? url, revision);
    },
  };
}
