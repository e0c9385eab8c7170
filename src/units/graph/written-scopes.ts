import { stringAt, toJson, type Json } from '../../manifest/json.ts';
import { groupOf, type KubeObject } from '../../manifest/object.ts';
import { COMPOSITE_DEFINITION, scopeDefinedBy, type KindScope } from '../../manifest/scope.ts';
import type { Side } from '../types.ts';

const definingKinds = ['CustomResourceDefinition', COMPOSITE_DEFINITION];
const groupToFillIn = /\bgroup"?:.{0,100}(\{\{|\$\{)/;
const kindToFillIn = /\bkind"?:.{0,100}(\{\{|\$\{)/;

/** The files that may hold the CRD of an object's kind, if only as a template. */
export async function filesDefining(object: KubeObject, side: Side): Promise<string[]> {
  const paths = await side.filesMentioning(...definingKinds);
  const files = await Promise.all(paths.map(side.indexed));
  const mayHold = (text = ''): boolean =>
    (text.includes(object.kind) || kindToFillIn.test(text)) &&
    (text.includes(groupOf(object.apiVersion)) || groupToFillIn.test(text));
  return paths.filter((_, index) => mayHold(files[index]?.text));
}

/** Whether a unit's declaration may hold the CRD of an object's kind. */
export function mayDefine(declaration: KubeObject | undefined, object: KubeObject): boolean {
  const text = toJson(declaration?.spec ?? null);
  return text.includes(object.kind) && definingKinds.some((kind) => text.includes(kind));
}

/** A file may belong to any cluster, so it counts only if no other file gives the kind the other scope. */
export async function isWrittenAsClusterScoped(object: KubeObject, side: Side): Promise<boolean> {
  return (await isWrittenAs('Cluster', object, side)) && !(await isWrittenAs('Namespaced', object, side));
}

export async function isWrittenAs(scope: KindScope, object: KubeObject, side: Side): Promise<boolean> {
  return givesScope(await side.filesMentioning(...spellingsOf(scope)), object, scope, side);
}

/** Whether one of these files gives an object's kind this scope, before any patch or template has had its say. */
export async function givesScope(
  paths: readonly string[],
  object: KubeObject,
  scope: KindScope,
  side: Side,
): Promise<boolean> {
  const files = await Promise.all(paths.map(side.indexed));
  const mayGive = ({ text }: { text: string }): boolean =>
    text.includes(object.kind) && spellingsOf(scope).some((spelling) => text.includes(spelling));
  const defines = (crd: Json): boolean => scopeDefinedBy(crd) === scope && kindDefinedBy(crd) === kindOf(object);
  const documents = files.filter(mayGive).flatMap((file) => file.documents().filter(mayGive));
  return documents.some((document) => document.values()?.some(defines));
}

export function kindDefinedBy(crd: Json): string {
  return `${stringAt(crd, 'spec', 'group')}/${stringAt(crd, 'spec', 'names', 'kind')}`;
}

export function kindOf({ apiVersion, kind }: KubeObject): string {
  return `${groupOf(apiVersion)}/${kind}`;
}

/** A composite definition need not spell its scope out. */
function spellingsOf(scope: KindScope): string[] {
  const keys = ['scope: ', 'scope: "', "scope: '", '"scope": "', '"scope":"'];
  return [...keys.map((key) => key + scope), COMPOSITE_DEFINITION];
}
