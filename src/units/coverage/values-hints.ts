import { posix } from 'node:path';
import { treePath, type Tree } from '../../git/tree.ts';
import { getAt, isMap, stringAt, type Json, type JsonMap } from '../../manifest/json.ts';
import { isTemplate } from './file-names.ts';

// Guesses at what holds Helm values. No changed file passes for the lack of one.

const fieldsOfCharts =
  `replicaCount nameOverride fullnameOverride imagePullSecrets podAnnotations nodeSelector tolerations
  serviceMonitor installCRDs image.repository image.tag resources.requests ingress.enabled persistence.enabled
  persistence.size persistence.storageClass persistence.existingClaim serviceAccount.create rbac.create podSecurityContext`
    .split(/\s+/)
    .map((field) => field.split('.'));

const usualKeys = ['image', 'replicas', 'ingress', 'controller', 'global'];
const wordsOfValues = [
  ...usualKeys,
  ...fieldsOfCharts.map(([first]) => first),
  ...'enabled create annotations namespace chart tag env extraEnv extraArgs affinity existingSecret'.split(' '),
];
// In the text, since a template does not parse.
const wordOfValues = new RegExp(`(^[ -]{0,8}|[{,] ?)(${wordsOfValues.join('|')}):`, 'm');
// Values hold the names of objects and of environment variables too, so hyphens and capitals say nothing.
const foreignKey = /^([a-z][a-z\d]*_[a-z]|[A-Z][a-z])/;
// Bots and linters look for their settings here, and many of them write camelCase too.
const placeOfBots = /^(\.github\/(linters\/)?|\.)[^/]+$/;

// A chart hands such a section to its program, so the keys in it are the program's.
const passedOn = /config(uration|s)?$|\.(ini|ya?ml|conf)$/i;

const deepestSection = 3;
const environments = 'dev development test qa uat stg stage staging preprod prd prod production'.split(' ');
const environmentInPath = new RegExp(`(?<![a-z])(?:${environments.join('|')})(?![a-z])`);

export function isNamedAsValues(path: string): boolean {
  return /(^|\/)values[-_./]/i.test(path);
}

/** It sets what only charts have. A subchart has that one level down. */
export function setsFieldsOfCharts(settings: JsonMap): boolean {
  const sections = [settings, ...Object.values(settings).filter(isMap)];
  return sections.some((section) => fieldsOfCharts.some((field) => getAt(section, field) !== undefined));
}

/** Charts have these, and so have a few other tools. */
export function hasStyleOfValues(settings: JsonMap): boolean {
  const hasSwitch = Object.values(settings).some((section) => typeof getAt(section, ['enabled']) === 'boolean');
  return hasSwitch || usualKeys.some((key) => key in settings) || setsFieldsFurtherDown(settings);
}

/**
 * Helm reads no template, people do not write values in JSON, and their keys are in camelCase by convention. YAML that
 * departs from that is still taken for values if its name or any of its keys is a usual word of theirs.
 */
export function isUnlikeValues(path: string, text: string, settings: JsonMap): boolean {
  // Secret values have keys of any style.
  if (mentionsValues(path) || mentionsDeployment(posix.basename(path)) || isMap(settings.sops)) return false;
  if (/\.json(\.\w+)?$/.test(path)) return true;
  const departs = isTemplate(path) || optionsIn(settings) > 0 || keysIn(settings).some((key) => foreignKey.test(key));
  return (
    (departs || (placeOfBots.test(path) && !namesEnvironment(path) && !hasHintInPath(path))) && !hasWordOfValues(text)
  );
}

export function hasWordOfValues(text: string): boolean {
  return wordOfValues.test(text);
}

/** Tools call their settings like their options, while a chart's template cannot write `.Values.min-age`. A subchart holds a map. */
export function optionsIn(settings: JsonMap): number {
  return Object.entries(settings).filter(([key, value]) => /^[a-z]+-[a-z-]+$/.test(key) && !isMap(value ?? {})).length;
}

function keysIn(value: Json | undefined, depth = 0): string[] {
  if (Array.isArray(value)) return depth > deepestSection ? [] : value.flatMap((entry) => keysIn(entry, depth + 1));
  if (!isMap(value) || depth > deepestSection) return [];
  return Object.entries(value).flatMap(([key, part]) => [key, ...(passedOn.test(key) ? [] : keysIn(part, depth + 1))]);
}

/** Whatever the tool that installs it, a release names a chart and its version. */
export function isRelease(entry: Json): boolean {
  return stringAt(entry, 'chart') !== undefined && getAt(entry, ['version']) !== undefined;
}

export function setsFieldsFurtherDown(settings: JsonMap, depth = 0): boolean {
  const sections = depth < deepestSection ? Object.values(settings).filter(isMap) : [];
  return (
    isRelease(settings) ||
    setsFieldsOfCharts(settings) ||
    sections.some((section) => setsFieldsFurtherDown(section, depth + 1))
  );
}

/** People note which chart's values they started from. */
export function hasCommentOfValues(text: string): boolean {
  return /^#.{0,200}(values\.(ya?ml|schema)|values for |helm values)/im.test(text);
}

export function mentionsDeployment(path: string): boolean {
  return /(^|[-_./])(helm|charts?|k8s|kubernetes|argo(cd)?|flux|gitops|clusters?|deploy|deployments?)($|[-_./])/i.test(
    path,
  );
}

export function mentionsValues(path: string): boolean {
  return /values/i.test(path);
}

export function mentionsEnvironment(path: string): boolean {
  return /(^|[-_./])(envs?|environments|(pre)?prod|production|staging)[-_./]/i.test(path);
}

export function hasHintInPath(path: string): boolean {
  return mentionsValues(path) || mentionsDeployment(path) || mentionsEnvironment(path);
}

/** Whether its name says that a values file only shows or tests what can be set. */
export function isIllustrative(name: string): boolean {
  // `full` is a sample only if that is all the name says, unlike `prod-full`.
  const isSize = /(^|\/)(values[-._])?(minimal|full)([-._/]values)?(\.ya?ml)?$/.test(name);
  return isSize || /(^|[-._/])(example|sample|template|schema|lint(er)?|ci)s?($|[-._/])/.test(name);
}

export function namesEnvironment(path: string): boolean {
  return environmentInPath.test(path);
}

/** `values/web/prod.yaml` and `prod/web-values.yaml`, for `web`. */
export function namedAfter(tree: Tree, name: string): string[] {
  const spaced = (text: string): string => ` ${text.replace(/[-_./]/g, ' ')} `;
  return [...tree.files.keys()].filter((path) => name && path.includes(name) && spaced(path).includes(spaced(name)));
}

export function isNamedAsShared(path: string): boolean {
  return /(^|[-._/])(common|base|global|shared|default|all)s?[-._/]/.test(path);
}

/** `envs/prod/web.yaml` and the like, for `envs/staging/web.yaml`. */
export function inOtherEnvironments(path: string): string[] {
  const parts = path.split(environmentInPath);
  return parts.length > 1 ? environments.map((name) => parts.join(name)) : [];
}

/** The files whose path differs from one of these in a single name: `sites/lyon/web.yaml`, for `sites/oslo/web.yaml`. */
export function inOtherPlaces(tree: Tree, paths: readonly string[]): string[] {
  const gaps = paths.flatMap((path) =>
    path.split('/').map((_name, at, names) => `${names.slice(0, at).join('/')}\0${names.slice(at + 1).join('/')}`),
  );
  return [...new Set(gaps)]
    .flatMap((gap) => {
      const [above = '', below = ''] = gap.split('\0');
      return tree.list(above).map((name) => treePath(above, name, below));
    })
    .filter((path) => tree.files.has(path));
}

export function hasMostOf(known: ReadonlySet<string | undefined>, settings: JsonMap): boolean {
  const keys = Object.keys(settings).filter((key) => key !== 'sops');
  return keys.filter((key) => known.has(key)).length * 2 > keys.length;
}
