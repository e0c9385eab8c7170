import { lfsPointerStart } from '../../git/lfs.ts';
import type { Tree } from '../../git/tree.ts';
import { getAt, mapAt, stringAt, type Json } from '../../manifest/json.ts';
import { groupOf } from '../../manifest/object.ts';
import { parseYamlDocuments } from '../../manifest/yaml.ts';
import { hasManifestExtension } from './file-names.ts';

// Other tools' configuration files that are shaped like Kubernetes objects.
const toolGroups = new Set(
  `kustomize.config.k8s.io config.kubernetes.io kpt.dev skaffold backstage.io eksctl.io kind.x-k8s.io k3d.io ctlptl.dev
  k0sctl.k0sproject.io kops.k8s.io kubeadm.k8s.io kuttl.dev kubelet.config.k8s.io apiserver.config.k8s.io audit.k8s.io
  cli.kyverno.io chainsaw.kyverno.io scaffolder.backstage.io krew.googlecontainertools.github.com tanka.dev
  meta.pkg.crossplane.io test.gatekeeper.sh`.split(/\s+/),
);
const unreadableStarts = [lfsPointerStart, '\0GITCRYPT', 'age-encryption.org/', '-----BEGIN AGE '];

/**
 * `manifest` includes one with a syntax error, so that it is reported rather than passed over. `template` is none
 * until it is filled in, `misspelt` has a field such as `apiversion`, and `unreadable` is encrypted as a whole
 * or kept in Git LFS.
 */
export type ManifestForm = 'manifest' | 'template' | 'misspelt' | 'unreadable';

/** Undefined if the text is not meant as a manifest. */
export function manifestFormOf(text: string): ManifestForm | undefined {
  if (unreadableStarts.some((start) => text.startsWith(start))) return 'unreadable';
  // UTF-16, which the parser refuses by name.
  if (text.includes('\0')) return text.replaceAll('\0', '').includes('apiVersion') ? 'manifest' : undefined;
  if (!/api_?version/i.test(text)) return undefined;
  const mayBeTemplate = text.includes('{{') || text.includes('{%');
  // This first look spares most manifests the parser. It never rules a file out.
  const written = [...text.matchAll(/^apiVersion:[ \t]*["']?([\w./-]+)/gm)].map(([, version]) => version);
  if (written.find(isClusterApi) === 'ENC') return 'unreadable';
  const looksLikeOne = written.some(isClusterApi) && /^kind:/m.test(text);
  // ytt keeps its code in comments, so a parser would see no edit to that.
  if (looksLikeOne && /^#@ /m.test(text)) return 'template';
  if (looksLikeOne && !mayBeTemplate && /^(metadata|items):/m.test(text)) return 'manifest';
  try {
    const documents = parseYamlDocuments(text, '', { lastKeyWins: true });
    const objects = text.includes('kind') ? documents.filter((one) => isClusterApi(stringAt(one, 'apiVersion'))) : [];
    if (objects.some(isWhole)) return 'manifest';
    if (mayBeTemplate && objects.some((object) => getAt(object, ['kind']))) return 'template';
    return documents.some(isMisspelt) ? 'misspelt' : undefined;
  } catch {
    // Of text that does not parse, the look is all there is to go by.
    if (looksLikeOne) return mayBeTemplate ? 'template' : 'manifest';
    return text.includes('kind') && /^\s{0,4}"apiVersion"\s{0,4}:/m.test(text) ? 'manifest' : undefined;
  }
}

function isWhole(object: Json): boolean {
  const name = stringAt(object, 'metadata', 'name') ?? stringAt(object, 'metadata', 'generateName');
  return Boolean(name ?? stringAt(object, 'kind')?.endsWith('List'));
}

function isMisspelt(document: Json): boolean {
  const keys = Object.keys(mapAt(document));
  const folded = keys.map((key) => key.toLowerCase().replace('_', ''));
  const isMeant = ['apiversion', 'kind', 'metadata'].every((field) => folded.includes(field));
  return isMeant && !(keys.includes('apiVersion') && keys.includes('kind'));
}

/** The form of a file that a controller would pick from a directory. One that cannot be read has to fail its unit. */
export async function manifestFormIn(tree: Tree, path: string): Promise<ManifestForm | undefined> {
  if (!hasManifestExtension(path) || !tree.files.has(path)) return undefined;
  return tree.text(path).then(manifestFormOf, () => 'manifest');
}

export function isObjectOfTool(document: Json): boolean {
  return toolGroups.has(groupOf(stringAt(document, 'apiVersion') ?? ''));
}

/** An object without a name, such as a patch or an OpenShift template, or one operation of a JSON patch. */
export function isPartOfObject(document: Json): boolean {
  const has = (key: string): boolean => key in mapAt(document);
  if (has('op')) return /^\/(spec|metadata|data)\b/.test(stringAt(document, 'path') ?? '');
  return has('apiVersion') && has('kind') && ['metadata', 'spec', 'objects'].some(has) && !isObjectOfTool(document);
}

/** Whether a file of any name is a manifest or a template of one, and does not merely quote one. */
export function startsAsManifest(text: string): boolean {
  const first = /^(?!#|---|\{\{|\r?$).*/m.exec(text)?.[0] ?? '';
  return (
    /^(apiVersion|kind): /.test(first) && [/^apiVersion: /m, /^kind: /m, /^metadata:/m].every((key) => key.test(text))
  );
}

function isClusterApi(apiVersion: string | undefined): boolean {
  return apiVersion !== undefined && apiVersion !== 'builtin' && !toolGroups.has(groupOf(apiVersion));
}
