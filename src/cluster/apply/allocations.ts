import { getAt, listAt, parseJson, setAt, stringAt, toJson, type FieldPath } from '../../manifest/json.ts';
import { isKind, type KubeObject } from '../../manifest/object.ts';

const uidLabels = ['controller-uid', 'batch.kubernetes.io/controller-uid'];
const jobUidPaths = [
  ...uidLabels.map((label) => ['metadata', 'labels', label]),
  ...uidLabels.map((label) => ['spec', 'template', 'metadata', 'labels', label]),
  ['spec', 'selector'],
];
const tokenVolume = 'kube-api-access';

/**
 * A dry-run makes up addresses, ports, uids and names that the real write will not repeat.
 * Each gives way to the live value, or is left out, so that it reads as no change and is the same on every run.
 */
export function settleAllocations(result: KubeObject, desired: KubeObject, live: KubeObject | undefined): KubeObject {
  let object = desired.metadata.name ? result : respell(result, result.metadata.name, '');
  const settle = (path: FieldPath, liveValue = getAt(live, path)): void => {
    if (getAt(object, path) !== undefined && !getAt(desired, path)) object = setAt(object, path, liveValue);
  };
  settle(['metadata', 'uid']);
  settle(['metadata', 'creationTimestamp']);

  if (isKind(result, 'batch', 'Job')) jobUidPaths.forEach((path) => settle(path));
  if (isKind(result, '', 'Pod')) {
    const name = tokenVolumeOf(result);
    if (name && name !== tokenVolumeOf(desired)) object = respell(object, name, tokenVolumeOf(live) ?? tokenVolume);
  }
  if (isKind(result, '', 'Service')) {
    if (!stringAt(desired, 'spec', 'clusterIP') && stringAt(result, 'spec', 'clusterIP') !== 'None') {
      const source = stringAt(live, 'spec', 'clusterIP') === 'None' ? undefined : live;
      for (const field of ['clusterIP', 'clusterIPs']) {
        if (!getAt(desired, ['spec', 'clusterIPs']))
          object = setAt(object, ['spec', field], getAt(source, ['spec', field]));
      }
    }
    settle(['spec', 'healthCheckNodePort']);
    const [asked, held] = [nodePortsOf(desired), nodePortsOf(live)];
    listAt(result, 'spec', 'ports').forEach((port, index) => {
      const nodePort = getAt(port, ['nodePort']);
      if (asked.includes(nodePort) || (result.metadata.resourceVersion && isHeld(port, live, held))) return;
      const former = listAt(live, 'spec', 'ports').find((old) => stringAt(old, 'name') === stringAt(port, 'name'));
      const formerPort = result.metadata.resourceVersion ? undefined : getAt(former, ['nodePort']);
      if (nodePort !== undefined) object = setAt(object, ['spec', 'ports', index, 'nodePort'], formerPort);
    });
  }
  return object;
}

/** The object with every occurrence of a made-up word replaced. */
export function respell(object: KubeObject, word: string, replacement: string): KubeObject {
  return word
    ? (parseJson(toJson(object).replaceAll(word, () => toJson(replacement).slice(1, -1))) as KubeObject)
    : object;
}

function isHeld(port: unknown, live: KubeObject | undefined, held: unknown[]): boolean {
  return live !== undefined && held.includes(getAt(port, ['nodePort']));
}

function nodePortsOf(service: KubeObject | undefined): unknown[] {
  return listAt(service, 'spec', 'ports').flatMap((port) => getAt(port, ['nodePort']) || []);
}

function tokenVolumeOf(pod: KubeObject | undefined): string | undefined {
  const names = listAt(pod, 'spec', 'volumes').map((volume) => stringAt(volume, 'name'));
  return names.find((name) => name?.startsWith(`${tokenVolume}-`));
}
