// Flux and Argo CD declarations, and a way to put objects in the cluster as those controllers leave them.
import pLimit from 'p-limit';
import { parseYamlDocuments } from '../../src/manifest/yaml.ts';
import type { ControlPlane } from './control-plane.ts';
import { kustomization, namespace } from './manifests.ts';
import { exec, waitFor } from './programs.ts';
import { repositoryUrl } from './repository.ts';

export function fluxKustomization(name: string, path: string, spec: object = {}): any {
  const sourceRef = { kind: 'GitRepository', name: 'flux-system' };
  return {
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: { name, namespace: 'flux-system' },
    spec: { interval: '10m', path: `./${path}`, prune: true, sourceRef, ...spec },
  };
}

/** The files that `flux bootstrap` writes, without the controllers themselves. */
export function fluxBootstrap(clusterDirectory: string) {
  const source = {
    apiVersion: 'source.toolkit.fluxcd.io/v1',
    kind: 'GitRepository',
    metadata: { name: 'flux-system', namespace: 'flux-system' },
    spec: { interval: '1m', url: repositoryUrl, ref: { branch: 'main' } },
  };
  return {
    [`${clusterDirectory}/flux-system/gotk-sync.yaml`]: [source, fluxKustomization('flux-system', clusterDirectory)],
    [`${clusterDirectory}/flux-system/kustomization.yaml`]: kustomization({ resources: ['gotk-sync.yaml'] }),
  };
}

export function argoApplication(name: string, source: object, destinationNamespace: string): any {
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name, namespace: 'argocd', finalizers: ['resources-finalizer.argocd.argoproj.io'] },
    spec: {
      project: 'default',
      source: { repoURL: repositoryUrl, targetRevision: 'HEAD', ...source },
      destination: { server: 'https://kubernetes.default.svc', namespace: destinationNamespace },
      syncPolicy: { automated: { prune: true } },
    },
  };
}

export function openCrd(group: string, version: string, kind: string, schema: object = {}): any {
  const plural = `${kind.toLowerCase()}s`;
  const openAPIV3Schema = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true, ...schema };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, plural },
      versions: [{ name: version, served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  };
}

/** Lets the cluster hold Flux's objects and Applications. No controller acts on them. */
export async function installGitOpsApis(plane: ControlPlane) {
  const flux: any[] = parseYamlDocuments(await exec('flux', ['install', '--export']), 'flux install');
  const crds = [
    ...flux.filter(({ kind }) => kind === 'CustomResourceDefinition'),
    openCrd('argoproj.io', 'v1alpha1', 'Application'),
  ];
  await applyAs(plane, 'set-up', [...crds, namespace('flux-system'), namespace('argocd')]);
  // kubectl fails on a CRD that has no status yet.
  await waitFor('the CRDs', () => plane.kubectl(['wait', '--for=condition=Established', 'crd', '--all']));
}

export function pathOf({ apiVersion, kind, metadata }: any) {
  const plural = `${kind.toLowerCase().replace(/y$/, 'ie').replace(/s$/, 'se')}s`;
  const scope = metadata.namespace ? `/namespaces/${metadata.namespace}` : '';
  return `${apiVersion === 'v1' ? '/api' : '/apis'}/${apiVersion}${scope}/${plural}/${metadata.name}`;
}

/** A server-side apply of many objects, Namespaces first. */
export async function applyAs(plane: ControlPlane, fieldManager: string, objects: any[]) {
  const apply = async (object: any) => {
    const path = `${pathOf(object)}?fieldManager=${fieldManager}&force=true`;
    const { status, body } = await plane.request('PATCH', path, object, 'application/apply-patch+yaml');
    if (status >= 300) throw new Error(`${pathOf(object)}: ${body.message ?? status}`);
  };
  for (const isFirst of [true, false])
    await pLimit(8).map(
      objects.filter(({ kind }) => (kind === 'Namespace') === isFirst),
      apply,
    );
}
