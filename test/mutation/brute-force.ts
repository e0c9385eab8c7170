// Tells with kustomize and helm alone whether two checkouts render differently.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { attempt } from '../support/programs.ts';
import { chartOf, isKustomization, isManifest, textOf } from './mutations.ts';

export type Answer = 'differs' | 'same' | 'undecided';

export interface Checkouts {
  base: string;
  head: string;
  /** Those of either. */
  files: string[];
}

function canonical(text: string) {
  const sorted = (_key: string, value: any) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const documents = [...parseAllDocuments(text, { uniqueKeys: false })];
  if (documents.some(({ errors }) => errors.length > 0)) return text;
  const values = documents.map((document) => document.toJS({ maxAliasCount: -1 })).filter(Boolean);
  return JSON.stringify(values.map((value) => JSON.stringify(value, sorted)).sort());
}

async function compare({ base, head }: Checkouts, program: string, args: string[]): Promise<Answer> {
  const run = async (cwd: string) => {
    const { code, stdout } = await attempt(program, args, { cwd });
    return code === 0 ? canonical(stdout) : undefined;
  };
  const [before, after] = [await run(base), await run(head)];
  if (before === after) return before === undefined ? 'undecided' : 'same';
  // A chart that makes up values differs from itself.
  return before === (await run(base)) ? 'differs' : 'undecided';
}

/** The kustomizations that lead to a file and that no other builds on. Any word that is a path counts as a reference. */
function overlaysOver({ base, head, files }: Checkouts, file: string) {
  const references = files.filter(isKustomization).map((kustomization) => {
    const text = `${textOf(base, kustomization)}\n${textOf(head, kustomization)}`.replace(/(^|\s)#.*/g, '');
    const directory = dirname(kustomization);
    const paths = (text.match(/[\w./-]+/g) ?? []).map((word) => join(directory, word).replace(/\/$/, ''));
    return { directory, paths: new Set([kustomization, ...paths.filter((path) => path !== directory)]) };
  });
  const readersOf = (path: string) => references.filter(({ paths }) => paths.has(path)).map((one) => one.directory);
  const reached = new Set(readersOf(file));
  for (const directory of reached) for (const reader of readersOf(directory)) reached.add(reader);
  return [...reached].filter((directory) => readersOf(directory).length === 0);
}

/** The Helm commands of the Applications that list a file among their values, for a chart of this repository. */
function releasesWith({ head, files }: Checkouts, file: string) {
  const texts = files.filter((other) => /\.ya?ml$/.test(other)).map((other) => textOf(head, other));
  const documents = texts.filter((text) => text.includes('valueFiles')).flatMap((text) => [...parseAllDocuments(text)]);
  const specs = documents.filter(({ errors }) => errors.length === 0).map((document) => document.toJS()?.spec);
  return specs
    .flatMap((spec) => spec?.sources ?? spec?.source ?? [])
    .flatMap(({ path, helm, targetRevision = 'HEAD' }) => {
      const { valueFiles, releaseName = 'release', ...overrides } = helm ?? {};
      // A pinned revision, or a value that is set inline, may hide the edit.
      if (!path || !/^(HEAD|main|master)$/.test(targetRevision) || Object.keys(overrides).length > 0) return [];
      const values: string[] = (valueFiles ?? []).map((one: string) =>
        /^[$/]/.test(one) ? one.slice(one.indexOf('/') + 1) : join(path, one),
      );
      const command = [
        'helm',
        'template',
        '--skip-tests',
        releaseName,
        path,
        ...values.map((one) => `--values=${one}`),
      ];
      return values.includes(file) ? [command] : [];
    });
}

async function answersFor(checkouts: Checkouts, file: string): Promise<Answer[]> {
  const { base, head, files } = checkouts;
  const [before, after] = [textOf(base, file), textOf(head, file)];
  const chart = chartOf(head, file) ?? chartOf(base, file);
  const isTemplate = chart !== undefined && file.includes('templates/');
  if (/\.(ya?ml|json)$/.test(file) && !isTemplate && canonical(before) === canonical(after)) return ['same'];
  // Flux and Argo CD need no kustomization to find the files of a directory, though kustomize does.
  const onlyListsFiles = /^((#|---|apiVersion:|kind:|resources:).*| *- (\.\/)?[\w.-]+\.ya?ml|)$/;
  const isMereList = isKustomization(file) && before.split('\n').every((line) => onlyListsFiles.test(line));
  if (isMereList && !existsSync(join(head, file))) return ['undecided'];

  const commands = overlaysOver(checkouts, file).map((directory) => [
    'kustomize',
    ...['build', '--enable-helm', '--load-restrictor=LoadRestrictionsNone', directory],
  ]);
  if (chart !== undefined) {
    const variants = files.filter((other) => dirname(other) === chart && /values.+ya?ml$/.test(basename(other)));
    const isValues = !isTemplate && /values/.test(file) && basename(file) !== 'values.yaml';
    for (const values of isValues ? [file] : new Set([join(chart, 'values.yaml'), ...variants])) {
      const isOnBothSides = [base, head].every((root) => existsSync(join(root, values)));
      commands.push([
        'helm',
        'template',
        '--skip-tests',
        'release',
        chart,
        ...(isOnBothSides ? [`--values=${values}`] : []),
      ]);
    }
  }
  if (chart === undefined) commands.push(...releasesWith(checkouts, file));
  if (commands.length > 0) {
    const answers: Answer[] = [];
    for (const [program, ...args] of commands) {
      if (!answers.includes('differs')) answers.push(await compare(checkouts, program!, args));
    }
    return answers;
  }
  // Skaffold's settings are shaped like an object, and no cluster gets them.
  if (![before, after].some((text) => isManifest(text) && !/^apiVersion: +skaffold/m.test(text))) return ['undecided'];
  const isLeftOut = files.some((other) => isKustomization(other) && dirname(other) === dirname(file));
  return [isLeftOut ? 'same' : 'differs'];
}

/** Whether anything that could be built from the changed files differs. */
export async function bruteForce(checkouts: Checkouts, changed: string[]): Promise<Answer> {
  let answer: Answer = 'same';
  for (const file of changed) {
    const answers = await answersFor(checkouts, file);
    if (answers.includes('differs')) return 'differs';
    if (answers.includes('undecided')) answer = 'undecided';
  }
  return answer;
}
