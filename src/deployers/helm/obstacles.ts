import { gzipSync } from 'node:zlib';
import type { Cluster } from '../../cluster/types.ts';
import { toJson } from '../../manifest/json.ts';
import type { KubeObject } from '../../manifest/object.ts';
import { readableDocuments, splitDocuments } from '../../manifest/parse.ts';
import type { HelmOutput } from '../../render/types.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import { groupBy } from '../../runtime/memo.ts';
import type { StoredRelease } from './stored-release.ts';

const secretBytes = 2 ** 20;

/** Throws if Helm would give up before it applies anything. */
export async function refuseImpossibleRelease(
  output: HelmOutput,
  stored: StoredRelease | undefined,
  cluster: Cluster | undefined,
): Promise<void> {
  const removed = cluster && (await unservedApis(stored?.objects ?? [], cluster));
  if (removed?.length) {
    const problem = `Helm cannot upgrade it: the stored release names ${removed.join(', ')}, which the cluster no longer serves`;
    throw new KubeplanError(problem, {
      code: 'stored-api-removed',
      facts: { apis: removed },
      remedy: 'Update the stored release first, with `helm mapkubeapis`.',
    });
  }
  const bytes = await recordBytes(output);
  if (bytes > secretBytes) {
    const problem = `Helm cannot store the release: its record takes about ${Math.round(bytes / 1024)} KiB, and a Secret holds 1024`;
    throw new KubeplanError(problem, {
      code: 'release-too-large',
      remedy: 'List large files in .helmignore, move them into a subchart, or split the release.',
    });
  }
}

async function unservedApis(objects: readonly KubeObject[], cluster: Cluster): Promise<string[]> {
  const types = [...groupBy(objects, ({ apiVersion, kind }) => `${apiVersion} ${kind}`)];
  const unserved = types.map(async ([type, [first]]) =>
    // Broken discovery is reported by the live read.
    first && (await cluster.resource(first.apiVersion, first.kind).catch(() => true)) ? [] : [type],
  );
  return (await Promise.all(unserved)).flat();
}

/** At least the size of the record: the chart's own files and the manifest. Subcharts are not stored. */
async function recordBytes({ text, charts: [chart] }: HelmOutput): Promise<number> {
  const own = [...chart.files].filter(([name]) => !name.startsWith('charts/'));
  const contents = await Promise.all(own.map(([, file]) => file.read()));
  const plainBytes = contents.reduce((sum, { length }) => sum + length, text.length);
  if (plainBytes < secretBytes / 2) return plainBytes;
  // Of the values file, Helm keeps what it has parsed and not the comments.
  const files = own.flatMap(([name], index) =>
    name === 'values.yaml' ? [] : { name, data: contents[index]?.toString('base64') },
  );
  const manifest = splitDocuments(text).filter((document) => /^# Source: \S*\/templates\//m.test(document.text));
  const defaults = contents[own.findIndex(([name]) => name === 'values.yaml')];
  const values = readableDocuments(defaults?.toString() ?? '');
  const record = toJson({ files, values, manifest: manifest.map((document) => document.text).join('') });
  return (gzipSync(record, { level: 9 }).length * 4) / 3;
}
