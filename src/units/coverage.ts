import { pathMatcher } from '../config/globs.ts';
import { isWithin } from '../git/tree.ts';
import type { Forecast, Note } from '../plan/schema.ts';
import { messageOf, Unsupported } from '../runtime/errors.ts';
import { MissingProgram } from '../runtime/workspace.ts';
import type { Forest } from './forest.ts';
import type { NodePair } from './pairs.ts';
import { isManifestFile } from './plain/manifest-files.ts';

export type Coverage = Required<Pick<Forecast, 'unreadFiles' | 'notes' | 'errors'>>;

/** Accounts for the changed files that no unit reads, so that an empty plan is never a silent one. */
export async function checkCoverage(
  forest: Forest,
  pairs: readonly NodePair[],
  changed: ReadonlySet<string>,
): Promise<Coverage> {
  const { tree, config } = forest.sides.head;
  const isExcluded = pathMatcher(config.exclude);
  const read = new Set(pairs.flatMap(({ base, head }) => [...(base?.inputs ?? []), ...(head?.inputs ?? [])]));
  const unread = [...changed].filter((file) => !read.has(file) && !isExcluded(file) && !file.startsWith('.github/'));

  const charts = forest.candidates
    .filter(
      ({ type, directory }) =>
        type === 'helm-chart' && unread.some((file) => isWithin(file, directory) && !file.endsWith('.md')),
    )
    .map(({ directory }) => directory);
  const outsideCharts = unread.filter((file) => !charts.some((chart) => isWithin(file, chart)));
  const verdicts = await Promise.all(outsideCharts.map((file) => isManifestFile(tree, file)));
  const notes = charts.map((chart): Note => ({
    level: 'info',
    message: `The chart in ${chart || '.'} changed, but no unit deploys it from this revision. Name its path to plan it with its own values.`,
  }));

  // A unit that fails on both sides hides its children, and one of those may be what reads the change.
  const mayHideReaders = [...changed].some((file) => !file.endsWith('.md') && !file.startsWith('.github/'));
  const blind = pairs.filter(
    ({ affected, nodes: { head } }) => mayHideReaders && !affected && head?.failure && head.recipe,
  );
  const failures = blind.map(({ name, nodes }) => ({ name, failure: nodes.head?.failure }));
  const errors = failures
    .filter(({ failure }) => failure instanceof MissingProgram)
    .map(({ failure }) => messageOf(failure));
  for (const { name, failure } of failures.filter(({ failure }) => !(failure instanceof MissingProgram))) {
    const level = unread.some((file) => !file.endsWith('.md')) && !(failure instanceof Unsupported) ? 'warn' : 'info';
    notes.push({ level, message: `Any units that ${name} declares were not looked at: ${messageOf(failure)}` });
  }
  return { unreadFiles: outsideCharts.filter((_file, index) => verdicts[index]), notes, errors };
}
