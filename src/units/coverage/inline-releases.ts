import { posix } from 'node:path';
import type { Tree } from '../../git/tree.ts';
import { deepEqual, isMap, mapAt, stringAt, toJson, type Json } from '../../manifest/json.ts';
import type { Side } from '../types.ts';
import { documentsIn } from './named-in-settings.ts';
import { holdsVariablesOfAnsible } from './other-tools.ts';
import { argumentsIn } from './terraform.ts';

// Skaffold, Tilt, DevSpace, Garden, Zarf and Ansible keep a release's settings among settings that deploy nothing.
// Ansible does so with objects too.

const keyForHelm = /(^|\.)helm$/;
const keyOfRelease = /^(releases|chart(_ref|Name)?|values(Files)?)$/;
const moduleForObjects = /(^|\.)k8s(_json_patch|_scale)?$/;
const keyOfObject = /^((resource_)?definition|src|template|kind)$/;
const keyOfVariables = /^(vars|variables|constants|(ansible\.builtin\.)?set_fact)$/;
const reference = /\{[^{}"]{1,200}\}|###ZARF_(?:VAR|CONST)_(\w{1,80})/g;
const callInTilt = /^[^#\n]{0,200}?\bhelm(_resource|_remote)?\(/gm;
const assignment = /^[ \t]{0,80}(\w{1,80})(?: {0,80}\+?=|\.(?:append|extend)\()/gm;

/** Whether an edit to YAML or JSON alters a part that describes a release or an object, or a variable which it uses. */
export async function altersInlineReleases({ tree, otherTree, filesMentioning }: Side, path: string): Promise<boolean> {
  // Removing the file uninstalls nothing.
  if (!tree.files.has(path) || tree.files.get(path)?.id === otherTree.files.get(path)?.id) return false;
  // Molecule's playbooks only test.
  if (path.split('/').includes('molecule')) return false;
  const tasks = holdsVariablesOfAnsible(path) ? await filesMentioning('chart_ref', 'k8s:') : [];
  const settingsIn = async (one: Tree): Promise<unknown[]> => {
    if (tasks.length === 0 && !/helm\b|Zarf|k8s\w{0,11}:/.test(await one.textOrEmpty(path))) return [];
    const documents = await documentsIn(one, path);
    const own = releasesIn(documents);
    const ofTasks = releasesIn(await Promise.all(tasks.map((file) => documentsIn(one, file))));
    const references = [...toJson([own, ofTasks]).matchAll(reference)];
    const used = new Set(references.flatMap(([whole, name = whole]) => name.split(/\W+/)));
    const variables = variablesIn(tasks.length > 0 ? documents.map((vars) => ({ vars })) : documents);
    return [...own, ...variables.filter(([name]) => used.has(name))];
  };
  return !deepEqual(await settingsIn(otherTree), await settingsIn(tree));
}

function releasesIn(value: Json | undefined, key = ''): Json[] {
  if (Array.isArray(value)) return value.flatMap((entry) => releasesIn(entry, key));
  if (!isMap(value)) return [];
  const isRelease =
    (keyForHelm.test(key) && Object.keys(value).some((one) => keyOfRelease.test(one))) ||
    (moduleForObjects.test(key) && Object.keys(value).some((one) => keyOfObject.test(one))) ||
    // Garden's actions, Zarf's charts, and the patches of a profile.
    (value.type === 'helm' && 'kind' in value) ||
    (key === 'charts' && 'namespace' in value) ||
    ('op' in value && /[./]helm\b/.test(stringAt(value, 'path') ?? ''));
  return isRelease ? [value] : Object.entries(value).flatMap(([name, part]) => releasesIn(part, name));
}

/** They come as a map, or as a list whose entries have a name. */
function variablesIn(value: Json | undefined, key = ''): [string, Json | undefined][] {
  if (Array.isArray(value) && keyOfVariables.test(key)) return value.map((one) => [stringAt(one, 'name') ?? '', one]);
  if (Array.isArray(value)) return value.flatMap((entry) => variablesIn(entry));
  const entries = Object.entries(mapAt(value));
  return keyOfVariables.test(key) ? entries : entries.flatMap(([name, part]) => variablesIn(part, name));
}

/** The calls of a Tiltfile that install charts, and the assignments to the variables that they use. */
export async function releasesInTiltfile(tree: Tree, path: string): Promise<string[]> {
  if (posix.basename(path) !== 'Tiltfile') return [];
  const code = (await tree.textOrEmpty(path)).replace(/(^|\s)#.*/g, '');
  const assignments = argumentsIn(code, assignment);
  const parts = new Set(argumentsIn(code, callInTilt).map(({ text }) => text));
  // The loop also visits what it adds.
  for (const part of parts) {
    const words = new Set(part.split(/\W+/));
    for (const { name = '', text } of assignments) if (words.has(name)) parts.add(text);
  }
  return [...parts].map((text) => text.replace(/\s+/g, ' '));
}
