import { setTimeout } from 'node:timers/promises';
import { memoryFile } from '../../git/tree.ts';
import type { KubeObject } from '../../manifest/object.ts';
import { splitDocuments } from '../../manifest/parse.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import { once } from '../../runtime/memo.ts';
import { decodeText } from '../../runtime/text.ts';
import type { RenderContext } from '../context.ts';
import type { Layout } from '../export.ts';
import type { Job } from '../runner.ts';
import type { HelmOutput, HelmRequest } from '../types.ts';
import type { Chart, ChartLoader } from './chart.ts';
import { explainHelm } from './errors.ts';
import { traitsOf } from './traits.ts';

const crdPath = /^(charts\/[^/]+\/)*crds\//;

export async function helm(context: RenderContext, charts: ChartLoader, request: HelmRequest): Promise<HelmOutput> {
  const { programs, runner, parser } = context;
  const dependencies = request.directDependenciesOnly ? 'direct' : 'nested';
  const [program, chart] = await Promise.all([
    programs.get('helm'),
    charts.load(request.tree, request.directory, {
      dependencies,
      isPackaged: request.isPackaged,
      replacedFiles: request.replacedFiles,
    }),
  ]);
  const [traits, crdTexts] = await Promise.all([
    traitsOf([chart], [...(request.values ?? []), ...(request.set ?? []), ...(request.setString ?? [])]),
    Promise.all([...chart.files].flatMap(([path, file]) => (crdPath.test(path) ? file.read() : []))),
  ]);
  const job: Job = {
    title: `the release ${request.releaseName}`,
    program,
    ...invocation(chart, request),
    cacheable: !request.holdsSecrets && !traits.isUnstable,
    explain: (stderr) => explainHelm(stderr, chart, request),
  };
  const outputOf = (text: string): HelmOutput => {
    // A time in whole seconds differs only in a render that starts in a later second.
    const nextRender = traits.readsClock ? Math.ceil(Date.now() / 1000) * 1000 + 10 : 0;
    const again = async (): Promise<HelmOutput> => {
      await setTimeout(Math.max(0, nextRender - Date.now()));
      return outputOf(await runner.run(job));
    };
    const documents = once(() => documentsOf(text, crdTexts.map(decodeText)));
    const parse = (crds: boolean): KubeObject[] =>
      documents().flatMap(({ text, source, isCrd }) =>
        isCrd === crds ? parser.parse(text, `${source} as rendered`) : [],
      );
    const [objects, crds] = [once(() => parse(false)), once(() => parse(true))];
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
      charts: [{ name: chart.name, version: chart.version }],
    };
  };
  return outputOf(await runner.output(job));
}

function invocation(chart: Chart, request: HelmRequest): { args: string[]; layout: Layout } {
  const layout: Layout = new Map([...chart.files].map(([path, file]) => [`chart/${path}`, file]));
  const write = (path: string, content: string | Buffer): string => {
    layout.set(path, memoryFile(content));
    return path;
  };
  const { namespace, capabilities, values = [], set = [], setString = [], setFile = [] } = request;
  const args = [
    '--include-crds',
    namespace && `--namespace=${namespace}`,
    capabilities?.version && `--kube-version=${capabilities.version}`,
    ...(capabilities?.apiVersions ?? []).map((api) => `--api-versions=${api}`),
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
  throw new KubeplanError(`the file parameter ${name} has = or a comma in its name`, { remedy: 'Name one value.' });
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
