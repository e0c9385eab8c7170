// Small valid objects for tests to start from.

export function metadata(name: string, namespace?: string) {
  return namespace ? { name, namespace } : { name };
}

export function namespace(name: string, labels?: Record<string, string>): any {
  return { apiVersion: 'v1', kind: 'Namespace', metadata: { name, ...(labels && { labels }) } };
}

export function configMap(name: string, data: Record<string, string> = { key: 'value' }, namespace?: string): any {
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata: metadata(name, namespace), data };
}

export function secret(name: string, stringData: Record<string, string>, namespace?: string): any {
  return { apiVersion: 'v1', kind: 'Secret', metadata: metadata(name, namespace), stringData };
}

export function deployment(name: string, container: object = {}, namespace?: string): any {
  const labels = { app: name };
  const containers = [{ name: 'app', image: `${name}:1.0.0`, ...container }];
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: metadata(name, namespace),
    spec: { selector: { matchLabels: { ...labels } }, template: { metadata: { labels }, spec: { containers } } },
  };
}

export function service(name: string, spec: object = {}, namespace?: string): any {
  const defaults = { selector: { app: name }, ports: [{ name: 'http', port: 80 }] };
  return { apiVersion: 'v1', kind: 'Service', metadata: metadata(name, namespace), spec: { ...defaults, ...spec } };
}

export function claim(name: string, namespace?: string): any {
  const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
  return { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: metadata(name, namespace), spec };
}

export function kustomization(fields: object): any {
  return { apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization', ...fields };
}
