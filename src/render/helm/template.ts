import { setTimeout } from 'node:timers/promises';
import { memoryFile } from '../../git/tree.ts';
import type { JsonMap } from '../../manifest/json.ts';
import type { KubeObject } from '../../manifest/object.ts';
import { splitDocuments } from '../../manifest/parse.ts';
import { KubeplanError, PastLimit } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { once } from '../../runtime/memo.ts';
import { decodeText } from '../../runtime/text.ts';
import type { RenderContext } from '../context.ts';
import type { Layout } from '../export.ts';
import type { Job } from '../runner.ts';
import type { HelmOutput, HelmRequest, LookupQuery } from '../types.ts';
import { apiVersionLists } from './api-versions.ts';
import type { Chart, ChartLoader } from './chart.ts';
import { explainHelm } from './errors.ts';
import { givenValues } from './given-values.ts';
import { unansweredQuery, withAnswers, withLookupsRedirected, withRevision } from './release-state.ts';
import { traitsOf } from './traits.ts';

const crdPath = /^(charts\/[^/]+\/)*crds\//;

/** Ends a render that needs one more answer to `lookup`. */
class LookupNeeded extends Error {
  constructor(readonly query: LookupQuery) {
    super('a lookup is unanswered');
  }
}

export async function helm(context: RenderContext, charts: ChartLoader, request: HelmRequest): Promise<HelmOutput> {
  const { programs, runner, parser } = context;
  const dependencies = request.directDependenciesOnly ? 'direct' : 'nested';
  const [program, chart] = await Promise.all([
    programs.helm(request.helmMajor),
    charts.load(request.tree, request.directory, {
      dependencies,
      isPackaged: request.isPackaged,
      replacedFiles: request.replacedFiles,
    }),
  ]);
  const values = [...(request.values ?? []), ...(request.set ?? []), ...(request.setString ?? [])];
  const [traits, apiLists, crdTexts] = await Promise.all([
    traitsOf([chart], values),
    apiVersionLists(request.capabilities?.apiVersions ?? [], { charts: [chart], values }),
    Promise.all([...chart.files].flatMap(([path, file]) => (crdPath.test(path) ? file.read() : []))),
  ]);
  const { revision = 1 } = request;
  const lookup = traits.usesLookup ? request.lookup : undefined;
  const numbered = traits.usesRevision && revision > 1 ? withRevision(chart.files, revision) : chart.files;
  const files = lookup ? await withLookupsRedirected(numbered) : numbered;
  const answers: [LookupQuery, JsonMap][] = [];
  const currentJob = (): Job => {
    const holdsSecrets = request.holdsSecrets || answers.some(([, answer]) => Object.keys(answer).length > 0);
    return {
      title: request.holdsSecrets ? 'a release with secret values' : `the release ${request.releaseName}`,
      program,
      ...invocation(lookup ? withAnswers(files, answers) : files, request, apiLists),
      // Even that an object is absent is a fact of the cluster.
      cacheable: !holdsSecrets && !traits.isUnstable && answers.length === 0,
      async explain(stderr) {
        const query = lookup && unansweredQuery(stderr);
        return query ? new LookupNeeded(query) : explainHelm(stderr, chart, { ...request, holdsSecrets });
      },
    };
  };
  const outputOf = (job: Job, text: string): HelmOutput => {
    // A time in whole seconds differs only in a render that starts in a later second.
    const nextRender = traits.readsClock ? Math.ceil(Date.now() / 1000) * 1000 + 10 : 0;
    const again = async (): Promise<HelmOutput> => {
      await setTimeout(Math.max(0, nextRender - Date.now()));
      return outputOf(job, await runner.run(job));
    };
    const documents = once(() => documentsOf(text, crdTexts.map(decodeText)));
    const parse = (crds: boolean): KubeObject[] =>
      documents().flatMap(({ text, source, isCrd }) =>
        isCrd === crds ? parser.parse(text, `${source} as rendered`) : [],
      );
    const [objects, crds] = [once(() => parse(false)), once(() => parse(true))];
    const given = givenValues(chart, request, { text, again: traits.isUnstable ? again : undefined }, (other) =>
      helm(context, charts, other),
    );
    return {
      text,
      get objects() {
        return objects();
      },
      get crds() {
        return crds();
      },
      again: traits.isUnstable ? again : undefined,
      usesCapabilities: traits.usesCapabilities,
      usesLookup: traits.usesLookup,
      lookups: answers.map(([query]) => query),
      charts: [{ name: chart.name, version: chart.version, files: chart.files, given }],
    };
  };

  // Each run tells of the first query that has no answer yet.
  for (let queries = lookup?.expected ?? []; answers.length <= limits.chartLookups;) {
    for (const query of queries) answers.push([query, (await lookup?.answer(query)) ?? {}]);
    const job = currentJob();
    try {
      return outputOf(job, await runner.output(job));
    } catch (error) {
      if (!(error instanceof LookupNeeded)) throw error;
      queries = [error.query];
    }
  }
  throw new PastLimit(`the chart ${chart.name} looks up more than the limit of ${limits.chartLookups} objects`, {
    remedy: 'List the kind once, in place of one lookup for each object.',
  });
}

function invocation(
  files: Chart['files'],
  request: HelmRequest,
  apiLists: readonly string[],
): { args: string[]; layout: Layout } {
  const layout: Layout = new Map([...files].map(([path, file]) => [`chart/${path}`, file]));
  const write = (path: string, content: string | Buffer): string => {
    layout.set(path, memoryFile(content));
    return path;
  };
  const { namespace, capabilities, values = [], set = [], setString = [], setFile = [] } = request;
  const args = [
    '--include-crds',
    namespace && `--namespace=${namespace}`,
    capabilities?.version && `--kube-version=${capabilities.version}`,
    ...apiLists.map((list) => `--api-versions=${list}`),
    ...values.map((text, index) => `--values=${write(`values-${index}.yaml`, text)}`),
    ...set.map((pair) => `--set=${pair}`),
    ...setString.map((pair) => `--set-string=${pair}`),
    ...setFile.map(({ name, content }, index) => `--set-file=${oneKey(name)}=${write(`file-${index}`, content)}`),
    request.isUpgrade && '--is-upgrade',
    request.skipSchemaValidation && '--skip-schema-validation',
    request.skipTests && '--skip-tests',
    '--',
    request.releaseName,
    './chart',
  ];
  return { args: args.filter((arg) => typeof arg === 'string').filter(Boolean), layout };
}

/** A name such as `a=/etc/passwd,b` would make helm read a second file. */
function oneKey(name: string): string {
  if (!/[=,]/.test(name)) return name;
  throw new KubeplanError(`the file parameter ${name} has = or a comma in its name`, {
    code: 'invalid-parameter',
    remedy: 'Name one value.',
  });
}

/** Helm prints each file of `crds/` whole, under one heading, before the templates' documents. */
function documentsOf(output: string, crdTexts: string[]): { text: string; source: string; isCrd: boolean }[] {
  let source = 'the chart';
  let isCrd = false;
  return splitDocuments(output).map(({ text }) => {
    const heading = /^---\n# Source: (.*)\n/.exec(text)?.[1];
    const startsCrds = crdPath.test(heading?.replace(/^[^/]*\//, '') ?? '');
    // A CRD file that was itself made by helm has headings of its own.
    const isOwnHeading = isCrd && !startsCrds && crdTexts.some((file) => file.includes(text.slice(4).trim()));
    if (heading !== undefined && !isOwnHeading) [source, isCrd] = [heading, startsCrds];
    return { text, source, isCrd };
  });
}
