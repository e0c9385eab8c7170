import { getAt, listAt, stringAt, type JsonMap } from '../../manifest/json.ts';
import type { KubeObject } from '../../manifest/object.ts';
import type { ApiResource, ApiResponse, ListQuery } from '../types.ts';
import { resourcePath } from './paths.ts';
import { ApiError } from './response.ts';
import type { Transport } from './transport.ts';

export type ListOptions = Omit<ListQuery, 'group' | 'kind'>;

const pageSize = 500;
const expiriesAllowed = 3;
const metadataOnly = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';

/** Every page of a list, with the apiVersion and kind that the server leaves off its items. */
export async function listAll(
  transport: Transport,
  resource: ApiResource,
  options: ListOptions,
): Promise<KubeObject[]> {
  const { apiVersion, kind } = resource;
  const { limit = Infinity } = options;
  let objects: KubeObject[] = [];
  let token: string | undefined;
  for (let expiries = 0; objects.length < limit;) {
    const response = await getPage(transport, resource, options, Math.min(pageSize, limit - objects.length), token);
    token = stringAt(response.body, 'metadata', 'continue');
    if (response.status === 410 && expiries++ < expiriesAllowed) {
      // The server usually offers a token that goes on from the same key. Without one, start again.
      if (!token) objects = [];
      continue;
    }
    if (!isList(response)) throw new ApiError(`list ${resource.plural}`, response);
    for (const item of listAt(response.body, 'items') as JsonMap[]) {
      const { apiVersion: _version, kind: _kind, ...fields } = item;
      objects.push({
        apiVersion,
        kind,
        ...(options.metadataOnly ? { metadata: item.metadata } : fields),
      } as KubeObject);
    }
    if (!token) break;
  }
  return objects.slice(0, limit);
}

/** How many objects a list would return, for the price of one object's metadata. Infinity if that cannot be known. */
export async function countObjects(transport: Transport, resource: ApiResource, namespace?: string): Promise<number> {
  const response = await getPage(transport, resource, { namespace, metadataOnly: true }, 1);
  if (!isList(response)) return Infinity;
  const { body } = response;
  const remaining = stringAt(body, 'metadata', 'continue') ? getAt(body, ['metadata', 'remainingItemCount']) : 0;
  return listAt(body, 'items').length + Number(remaining ?? Infinity);
}

function isList({ status, body }: ApiResponse): boolean {
  return status === 200 && stringAt(body, 'kind') !== undefined && getAt(body, ['items']) !== undefined;
}

function getPage(
  transport: Transport,
  resource: ApiResource,
  options: ListOptions,
  size: number,
  token?: string,
): Promise<ApiResponse> {
  const { labelSelector, fieldSelector } = options;
  const query = new URLSearchParams({ limit: String(size) });
  for (const [key, value] of Object.entries({ labelSelector, fieldSelector, continue: token })) {
    if (value) query.set(key, value);
  }
  const path = `${resourcePath(resource, options.namespace || undefined)}?${query}`;
  return transport.get(path, options.metadataOnly ? metadataOnly : undefined);
}
