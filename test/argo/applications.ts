// Small Applications, ApplicationSets and charts for tests to start from.
import { openCrd } from '../support/gitops.ts';
import { repositoryUrl, type Files } from '../support/repository.ts';

export const IN_CLUSTER = 'https://kubernetes.default.svc';
export const FINALIZER = 'resources-finalizer.argocd.argoproj.io';
export const cascading = { finalizers: [FINALIZER] };

export function pruning(...syncOptions: string[]) {
  return { syncPolicy: { automated: { prune: true }, ...(syncOptions.length > 0 && { syncOptions }) } };
}

/** Builders for one repository, Argo CD namespace and destination namespace. */
export function declarations({ repoURL = repositoryUrl, argo = 'argocd', namespace = 'shop' } = {}) {
  const destination = { server: IN_CLUSTER, namespace };
  const spec = (source: object | object[], fields: object = {}) => ({
    project: 'default',
    destination,
    ...(Array.isArray(source)
      ? { sources: source.map((one) => ({ repoURL, ...one })) }
      : { source: { repoURL, ...source } }),
    ...pruning(),
    ...fields,
  });
  const object = (kind: string, name: string, spec: object, metadata?: object): any => ({
    apiVersion: 'argoproj.io/v1alpha1',
    kind,
    metadata: { name, namespace: argo, ...metadata },
    spec,
  });
  return {
    destination,
    spec,
    application: (name: string, source: object | object[], fields?: object, metadata?: object) =>
      object('Application', name, spec(source, fields), metadata),
    applicationSet: (name: string, generators: object[], template: object, fields?: object) =>
      object('ApplicationSet', name, { generators, template, ...fields }),
  };
}

export function annotated(object: any, annotations: Record<string, string>) {
  return {
    ...object,
    metadata: { ...object.metadata, annotations: { ...object.metadata.annotations, ...annotations } },
  };
}

export function withOptions(object: object, options: string) {
  return annotated(object, { 'argocd.argoproj.io/sync-options': options });
}

export function under(directory: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${directory}/${path}`, content]));
}

/** A chart whose one ConfigMap, named after the release, shows every value and the release's namespace. */
export function echoChart(values: object = { colour: 'red' }, version = '1.0.0'): Files {
  return {
    'Chart.yaml': { apiVersion: 'v2', name: 'echo', version },
    'values.yaml': values,
    'templates/values.yaml': `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-{{ .Chart.Name }}
data:
  chart: {{ .Chart.Version | quote }}
  namespace: {{ .Release.Namespace }}
  values: {{ toJson .Values | quote }}
`,
  };
}

export function definition(group: string, kind: string) {
  return openCrd(group, 'v1alpha1', kind);
}

export function clusterSecret(name: string, server: string, labels: object, namespace = 'argocd'): any {
  const metadata = { name, namespace, labels: { 'argocd.argoproj.io/secret-type': 'cluster', ...labels } };
  return { apiVersion: 'v1', kind: 'Secret', metadata, stringData: { name, server } };
}
