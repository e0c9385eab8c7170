// Reflector, kubernetes-replicator and kubed copy a ConfigMap or Secret to other namespaces, as its annotations say.
import { refOf, type KubeObject, type ObjectRef } from './object.ts';

const REFLECTOR = 'reflector.v1.k8s.emberstack.com';
const REPLICATOR = 'replicator.v1.mittwald.de';

/** The object from which a replicator fills this one. */
export function replicatedFrom(object: KubeObject): ObjectRef | undefined {
  const { annotations = {} } = object.metadata;
  const source = annotations[`${REFLECTOR}/reflects`] ?? annotations[`${REPLICATOR}/replicate-from`];
  const [name, namespace = object.metadata.namespace] = String(source ?? '')
    .split('/')
    .reverse();
  return name ? { ...refOf(object), namespace, name } : undefined;
}

/**
 * Whether a replicator may create a copy in that namespace. It is asked where git has no object of that name, so a
 * selector or pattern that cannot be judged here counts as a match.
 */
export function isReplicatedTo({ metadata }: KubeObject, namespace: string): boolean {
  const { annotations = {} } = metadata;
  const reflection = (key: string): string => String(annotations[`${REFLECTOR}/reflection-${key}`] ?? '');
  const admits = (key: string): boolean =>
    !reflection(key) || reflection(`${key}-selector`) !== '' || isListed(namespace, reflection(key));
  const isReflected =
    ['allowed', 'auto-enabled'].every((key) => reflection(key).toLowerCase() === 'true') &&
    ['allowed-namespaces', 'auto-namespaces'].every(admits);
  return (
    isReflected ||
    isListed(namespace, String(annotations[`${REPLICATOR}/replicate-to`] ?? '')) ||
    [`${REPLICATOR}/replicate-to-matching`, 'kubed.appscode.com/sync'].some((key) => key in annotations)
  );
}

function isListed(namespace: string, patterns: string): boolean {
  return patterns.split(',').some((pattern) => {
    try {
      return !isCheap(pattern) || new RegExp(`^(?:${pattern.trim()})$`).test(namespace.slice(0, 63));
    } catch {
      return false;
    }
  });
}

/** References are resolved without waiting, so RE2 cannot be loaded. A pattern that could backtrack for long is not run. */
function isCheap(pattern: string): boolean {
  return pattern.length < 200 && !/\)[*+{]/.test(pattern) && pattern.split(/[*+?{(]/).length <= 5;
}
