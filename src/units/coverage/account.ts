import { parentOf } from '../../git/tree.ts';
import type { ChangedFile } from '../../plan/schema.ts';
import { kustomizationFilesIn } from '../../render/kustomize/read.ts';
import { digestOf } from '../../runtime/hash.ts';
import { remember } from '../../runtime/memo.ts';
import type { NodePair } from '../discover/pairs.ts';
import type { Roots } from '../discover/roots.ts';
import { noInput } from './fast-path.ts';
import { chartsAround, hasManifestExtension, isData } from './file-names.ts';
import { whyGuessesMayHide } from './guesses.ts';
import { manifestFormIn } from './manifest-files.ts';
import { settingsBesideName, settingsName } from './named-in-settings.ts';
import { readersNaming } from './readers.ts';
import { keepsItsContent } from './same-content.ts';
import { isShippedValues } from './shipped-values.ts';
import { UnknownReaders } from './unknown-readers.ts';
import { whyUnread } from './unread-reasons.ts';
import { namesFile } from './wildcards.ts';

type Verdict = Omit<ChangedFile, 'path' | 'units' | 'digest'>;

/** The code of a manifest that the kustomization beside it does not list. */
export const LEFT_OUT = 'left-out';

/** Says of every changed file that a unit reads it, that it is no deployment input, or that it is unchecked. */
export async function accountForFiles(
  roots: Roots,
  pairs: readonly NodePair[],
  changed: ReadonlySet<string>,
): Promise<ChangedFile[]> {
  const { tree, otherTree } = roots.sides.head;
  const readersByPath = new Map<string, Set<NodePair>>();
  for (const pair of pairs) {
    const inputs = [pair.base, pair.head].flatMap((state) => (state ? [state.inputs, state.indirectInputs] : []));
    // Those of other units reach it only if they alter what it takes from them.
    const own = pair.affected ? inputs : [pair.base?.inputs ?? [], pair.head?.inputs ?? []];
    for (const path of [...own.flat(), ...pair.claims])
      if (changed.has(path)) remember(readersByPath, path, () => new Set()).add(pair);
  }
  const others = new UnknownReaders(roots, pairs);
  const accounts = [...changed].map(async (path): Promise<ChangedFile> => {
    const readers = await readersNaming(roots, path, [...(readersByPath.get(path) ?? [])]);
    return {
      path,
      units: readers.map(({ id }) => id),
      ...(await verdictOn(roots, path, readers, others)),
      digest: digestOf(otherTree.fingerprint([path]), tree.fingerprint([path])).slice(0, 32),
    };
  });
  return Promise.all(accounts);
}

async function verdictOn(
  roots: Roots,
  path: string,
  readers: readonly NodePair[],
  others: UnknownReaders,
): Promise<Verdict> {
  const { tree, otherTree } = roots.sides.head;
  const chart = chartsAround(tree, path)[0] ?? chartsAround(otherTree, path)[0];
  const isExcluded = roots.kinds.isExcluded(path);
  if (readers.length > 0) {
    // A renderer passes over what is no YAML map, or fails in the same way on both sides.
    const isUnreadable = !isExcluded && chart === undefined && (await manifestFormIn(tree, path)) === 'unreadable';
    if (isUnreadable) return { status: 'unchecked', ...whyUnread(path, 'unreadable', chart) };
    const reason = isExcluded ? undefined : await whyGuessesMayHide(roots, path, readers, others);
    if (reason) return { status: 'unchecked', code: 'only-guessed', reason };
    return { status: 'planned', code: 'read', reason: 'A unit reads it.' };
  }
  if (isExcluded) return { status: 'not-deployed', code: 'excluded', reason: 'The configuration excludes it.' };

  const kind = (await roots.kinds.of(path)) ?? (roots.kustomized().has(path) ? 'kustomization' : undefined);
  if (!kind) return verdictOnOtherFile(path, others);
  if (await keepsItsContent(roots, path, kind))
    return {
      status: 'not-deployed',
      code: 'same-content',
      reason: 'Only its comments, its formatting or its text for people change.',
    };
  if (kind === 'values' && (await isShippedValues(roots, path)))
    return {
      status: 'not-deployed',
      code: 'shipped-values',
      reason: 'It is a sample that comes with a vendored chart.',
    };
  const isBesideKustomization = [tree, otherTree].some((one) => kustomizationFilesIn(one, parentOf(path)).length > 0);
  const isManifest = kind === 'manifest' || kind === 'misspelt';
  const isLeftOut = isManifest && isBesideKustomization && hasManifestExtension(path) && !roots.kustomized().has(path);
  if (isLeftOut && !(await mayHaveOtherReader(roots, path)))
    return { status: 'not-deployed', code: LEFT_OUT, reason: 'The kustomization of its directory does not list it.' };
  const [mention] = kind === 'scripted' ? await roots.kinds.mentionsOf(path) : [];
  const unread = whyUnread(path, kind, chart, mention?.script);
  const failure = kind === 'chart' && roots.unrenderedCharts.get(chartsAround(tree, path).at(-1) ?? chart ?? '');
  return { status: 'unchecked', ...unread, ...(failure && { reason: `${unread.reason} ${failure}` }) };
}

/** Data shows no sign of being deployed, yet a declaration that could not be reached may pick it by name. */
async function verdictOnOtherFile(path: string, others: UnknownReaders): Promise<Verdict> {
  const reason = isData(path) && (await others.hiddenDeclaration(path, namesFile));
  return reason ? { status: 'unchecked', code: 'data-unread', reason } : noInput;
}

async function mayHaveOtherReader({ kinds, sides }: Roots, path: string): Promise<boolean> {
  const { tree, otherTree, filesMentioning } = sides.head;
  if ((await kinds.mentionsOf(path)).some(({ program }) => program === 'kubectl')) return true;
  if (await settingsName(tree, await filesMentioning(path), path)) return true;
  return settingsBesideName(tree.files.has(path) ? tree : otherTree, path);
}
