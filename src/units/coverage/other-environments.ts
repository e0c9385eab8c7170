import { posix } from 'node:path';
import { isInChart, parentOf, treePath } from '../../git/tree.ts';
import { mapAt, toJson, type JsonMap } from '../../manifest/json.ts';
import { filterAsync } from '../../runtime/lists.ts';
import { once, remember } from '../../runtime/memo.ts';
import type { NodePair } from '../discover/pairs.ts';
import type { Roots } from '../discover/roots.ts';
import { isData } from './file-names.ts';
import { release, type Sign } from './other-installations.ts';
import { readersNaming } from './readers.ts';
import { contentOf } from './separate-edits.ts';
import { isShippedValues } from './shipped-values.ts';
import * as hints from './values-hints.ts';
import { namesFile } from './wildcards.ts';

const inlineValues = /"(values(Object|From)?|(fileP|p)arameters)":/;
const isPlainData = (file: string): boolean => /\.(ya?ml|json)$/.test(file);

/** Values that no unit reads show that a chart is installed somewhere else too. */
export class OtherEnvironments {
  private readonly signs = new Map<string, Promise<Sign[]>>();

  constructor(
    private readonly roots: Roots,
    private readonly pairs: readonly NodePair[],
    private readonly readersOf: (path: string) => NodePair[],
  ) {}

  signsOf(chart: string): Promise<Sign[]> {
    return remember(this.signs, chart, async () => {
      const { kinds, sides } = this.roots;
      const nodes = this.readersOf(treePath(chart, 'Chart.yaml')).flatMap((pair) => pair.nodes.head ?? []);
      const lists = nodes.map(({ unit }) => unit.mayRead?.(sides.head) ?? []);
      const given = lists.map((list) => list.filter((file) => isPlainData(file) && sides.head.tree.files.has(file)));
      const unread = await this.unreadValuesOf(chart, [...new Set(lists.flat())], [...new Set(given.flat())]);
      // The declaration that is not here is likely to be written as these are.
      const hasInlineValues = nodes.some(({ unit }) => inlineValues.test(toJson(unit.declaration?.spec ?? null)));
      const signs = unread.map(async (file) => {
        const canBeTried = !hasInlineValues && isPlainData(file) && (await kinds.of(file)) !== 'releases';
        return {
          reason: `the chart may also be installed with ${file}, which nothing is known to read. In .kubeplan.yaml, add ${release(chart, canBeTried ? file : undefined)}, or list that file under \`exclude\` if nothing deploys it.`,
          installs: canBeTried ? { chart, layerings: layeringsOf(file, given, unread) } : undefined,
        };
      });
      return Promise.all(signs);
    });
  }

  /**
   * Looks in the chart, where another environment, cluster or tenant would keep the values that its units name, and
   * wherever a path has the chart's name.
   */
  private async unreadValuesOf(chart: string, named: string[], given: string[]): Promise<string[]> {
    const { kinds, sides } = this.roots;
    const { tree } = sides.head;
    const [literal, patterns] = [new Set(named), named.filter((glob) => glob.includes('*'))];
    const near = new Set([...tree.filesUnder(chart), ...named.flatMap(hints.inOtherEnvironments)]);
    const far = [...hints.inOtherPlaces(tree, given), ...hints.namedAfter(tree, posix.basename(chart))];
    const settingsIn = async (file: string): Promise<JsonMap> => mapAt(contentOf(await tree.textOrEmpty(file), file));
    const knownKeys = once(async () => {
      const settings = await Promise.all([treePath(chart, 'values.yaml'), ...given].map(settingsIn));
      return new Set(settings.flatMap((one) => Object.keys(one)));
    });
    return filterAsync([...new Set([...near, ...far])], async (file) => {
      const isGiven = literal.has(file) || patterns.some((glob) => namesFile(glob, file));
      if (isGiven || !tree.files.has(file) || kinds.isExcluded(file)) return false;
      if (!(isData(file) || file.endsWith('.gotmpl')) || (file.endsWith('.json') && !hints.mentionsValues(file)))
        return false;
      // A last extension, as in `values-prod.yaml.template`, says how it is filled in.
      if (hints.isIllustrative(posix.relative(chart, file).replace(/\.\w+$/, ''))) return false;
      if ((await readersNaming(this.roots, file, this.readersOf(file))).length > 0) return false;
      // In any other place lie the values of other charts too.
      const fits =
        near.has(file) || (!isInChart(tree, file) && hints.hasMostOf(await knownKeys(), await settingsIn(file)));
      const kind = fits && (await kinds.of(file));
      // Fleet installs the chart that its file lies in.
      if (kind === 'releases') return parentOf(file) === chart;
      if ((kind !== 'values' && kind !== 'unexplained') || this.isDeclared(chart, file)) return false;
      return !(await isShippedValues(this.roots, file));
    });
  }

  /** A unit that is pinned to a tag names its values, and reads nothing that the merge alters. */
  private isDeclared(chart: string, file: string): boolean {
    const spellings = [[file], [chart, posix.relative(chart, file)]];
    return this.pairs.some(({ head }) => {
      const text = toJson(head?.unit.declaration?.spec ?? null);
      return spellings.some((parts) => parts.every((part) => text.includes(`${part}"`)));
    });
  }
}

/** A file may be all the values, or lie on the shared layers, on any one more such as a region's, or on all the rest. */
function layeringsOf(file: string, given: readonly string[][], unread: readonly string[]): string[][] {
  const all = [...new Set([...given.flat(), ...unread])].filter(isPlainData);
  const shared = [...given.flatMap((list) => list.slice(0, -1)), ...all.filter(hints.isNamedAsShared)];
  const partners = all.filter((other) => !(hints.namesEnvironment(other) && hints.namesEnvironment(file)));
  return [[], shared, ...partners.map((other) => [...shared, other]), all].map((below) => [
    ...new Set(below.filter((other) => other !== file)),
    file,
  ]);
}
