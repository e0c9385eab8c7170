import { once } from '../runtime/memo.ts';
import { MASK } from '../secrets/masks.ts';
import type { SourcesOptions } from './sources.ts';
import type { RunSources } from './types.ts';

/** Loads the network code at the first fetch, which many plans never make. */
export function sourcesOnDemand(options: SourcesOptions): RunSources {
  let withholds = false;
  const log = { ...options.log, debug: (line: string) => options.log.debug(withholds ? `Fetching ${MASK}` : line) };
  const sources = once(async () => (await import('./sources.ts')).createSources({ ...options, log }));
  return {
    withholdAddresses() {
      withholds = true;
    },
    git: async (url, revision) => (await sources()).git(url, revision),
    chart: async (reference) => (await sources()).chart(reference),
    oci: async (reference) => (await sources()).oci(reference),
    file: async (url) => (await sources()).file(url),
    hasImage: async (reference) => (await sources()).hasImage(reference),
  };
}
