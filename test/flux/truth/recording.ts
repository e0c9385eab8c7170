import { readFileSync } from 'node:fs';
import { mergePatch } from '../../../src/manifest/json.ts';
import { objectKey } from '../../../src/manifest/object.ts';
import { remember } from '../../../src/runtime/memo.ts';
import type { ControlPlane } from '../../support/control-plane.ts';
import { waitFor } from '../../support/programs.ts';
import type { Snapshot } from '../../support/truth.ts';

/** What real Flux controllers did with one scenario. */
export interface Recording {
  /** The cluster once the base was synced, with the owner of each field. */
  before: Snapshot;
  /** The cluster once the change was merged and synced. An object that was recreated has a new uid. */
  after: Snapshot;
  /** The Flux objects that were not ready afterwards, with Flux's message. */
  failed: Record<string, string>;
}

/**
 * The file's first line lists the distinct `managedFields` entries. Each other line is one scenario: its objects, with
 * indexes into that list, and a merge patch (or null) for each object that then changed.
 */
export function loadRecordings(origin: string) {
  const text = readFileSync(new URL('recorded.jsonl', import.meta.url), 'utf8').replaceAll(
    'ORIGIN',
    new URL(origin).host,
  );
  const [owners, ...lines] = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return new Map<string, Recording>(
    lines.map(({ name, objects, patches, failed }) => {
      for (const { metadata } of objects)
        metadata.managedFields = metadata.managedFields.map((index: number) => owners[index]);
      const before: Snapshot = new Map(objects.map((object: any) => [objectKey(object), object]));
      const after = new Map(before);
      for (const [key, patch] of Object.entries<any>(patches)) {
        if (patch) after.set(key, mergePatch(before.get(key), patch));
        else after.delete(key);
      }
      return [name, { before, after, failed }];
    }),
  );
}

/** Puts recorded objects into an API server, with their status and field owners. */
export function createRestorer(plane: ControlPlane) {
  const discovered = new Map<string, Promise<any>>();
  async function send(method: string, path: string, body: object) {
    const answer = await plane.request(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.body.message}`);
    return answer.body;
  }
  return async function restore(objects: Iterable<any>) {
    const isNamespace = (object: any) => Number(object.kind === 'Namespace');
    for (const object of [...objects].sort((a, b) => isNamespace(b) - isNamespace(a))) {
      const { uid, managedFields, ...metadata } = object.metadata;
      const root = `/${object.apiVersion.includes('/') ? 'apis' : 'api'}/${object.apiVersion}`;
      const discover = () => waitFor(root, async () => (await plane.request('GET', root)).body.resources);
      const resources = await remember(discovered, root, discover);
      const { name } = resources.find((entry: any) => entry.kind === object.kind && !entry.name.includes('/'));
      const collection = `${root}${metadata.namespace ? `/namespaces/${metadata.namespace}` : ''}/${name}`;
      const path = `${collection}/${encodeURIComponent(metadata.name)}`;
      await send('POST', collection, { ...object, metadata });
      const patch = (target: string, body: object) =>
        plane.request('PATCH', target, body, 'application/merge-patch+json');
      if (object.status) await patch(`${path}/status`, { status: object.status });
      if (managedFields?.length) await patch(path, { metadata: { managedFields } });
    }
  };
}
