import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, test } from 'node:test';
import { packageChart, serve, serveCharts } from '../support/chart-server.ts';
import { exec, scratchDirectory } from '../support/programs.ts';
import { failureOf, startRun, treeOf, withEnvironment } from '../support/rendering.ts';
import { createRepository, Link, yamlStream, type Files } from '../support/repository.ts';
import { toolDirectory } from '../support/toolchain.ts';

const metadata = (name: string, more = {}) => ({ apiVersion: 'v2', name, version: '1.0.0', ...more });
const shows = (text: string) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Chart.Name }}\ndata:\n  text: |-\n    ${text}\n`;
const versioned = (name: string, version: string) => ({
  name,
  version,
  files: { 'templates/a.yaml': shows('{{ .Chart.Version }}') },
});
const inChart = (files: Files) => ({
  'charts/web/Chart.yaml': metadata('web'),
  ...Object.fromEntries(Object.entries(files).map(([path, content]) => [join('charts/web', path), content])),
});
const texts = ({ objects }: { objects: any[] }) =>
  objects.map((object) => `${object.metadata.name} ${object.data.text}`).sort();

for (const set of ['helm3', 'core'] as const) {
  describe(set === 'core' ? 'Helm 4' : 'Helm 3', () => {
    const PATH = toolDirectory(set) + delimiter + process.env.PATH;
    const { renderer } = startRun();
    const render = (files: Files, options = {}) =>
      withEnvironment({ PATH }, () =>
        renderer.helm({ tree: treeOf(inChart(files)), directory: 'charts/web', releaseName: 'r', ...options }),
      );

    test('gives what helm gives in a checkout', async () => {
      const files = {
        '.helmignore': '# comment\r\n*.md\r\n/files/skip*\ntests/\n',
        'templates/a.yaml': shows('{{ range $path, $_ := .Files.Glob "files/**" }}{{ $path }} {{ end }}'),
        'templates/.hidden.yaml': '{{ fail "ignored" }}',
        'templates/tests/t.yaml': '{{ fail "ignored" }}',
        'files/a.md': '',
        'files/skip.txt': '',
        'files/deep/skip.txt': '',
        'files/shared': new Link('../../../shared'),
        '../../shared/s.txt': '',
        'charts/sub-1.0.0.tgz': packageChart({
          name: 'sub',
          version: '1.0.0',
          files: { 'templates/tests/a.yaml': shows('{{ .Template.Name }}') },
        }),
      };
      const { text } = await render(files);
      assert.match(text, /files\/deep\/skip.txt files\/shared\/s.txt/);
      assert.equal(
        text,
        await exec('helm', ['template', 'r', 'charts/web'], {
          cwd: createRepository(inChart(files)).directory,
          env: { PATH },
        }),
      );
      assert.match(await failureOf(render(files, { isPackaged: true })), /ignored/);
      assert.match((await renderer.versions()).helm, set === 'core' ? /^4\./ : /^3\./);
    });

    test('passes values, the release and capabilities', async () => {
      const template = shows(
        '{{ toJson .Values }} {{ .Release.Namespace }} {{ .Release.IsUpgrade }} {{ .Capabilities.KubeVersion }} {{ .Capabilities.APIVersions.Has "a.io/v1/A" }}',
      );
      const output = await render(
        { 'templates/a.yaml': template, 'values.yaml': { gone: 1 } },
        {
          replacedFiles: new Map([['values.yaml', 'a: 0\nkept: 0']]),
          values: ['a: 1\nb: 1', 'b: 2'],
          set: ['c=3'],
          setString: ['d=4'],
          setFile: [{ name: 'e', content: Buffer.from('5') }],
          namespace: 'shop',
          isUpgrade: true,
          capabilities: { version: 'v1.30.2', apiVersions: ['a.io/v1/A'] },
        },
      );
      assert.deepEqual(texts(output), ['web {"a":1,"b":2,"c":3,"d":"4","e":"5","kept":0} shop true v1.30.2 true']);
    });

    test('keeps crds/ apart from the templates, whatever comments they hold', async () => {
      const crd = (name: string) =>
        yamlStream({ apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata: { name } });
      const output = await render({
        'crds/a.yaml': `---\n# Source: other/templates/a.yaml\n${crd('a')}---\n${crd('b')}`,
        'templates/crds/c.yaml': crd('c'),
        'charts/sub-1.0.0.tgz': packageChart({ name: 'sub', version: '1.0.0', files: { 'crds/d.yaml': crd('d') } }),
      });
      const names = (objects: any[]) => objects.map((object) => object.metadata.name);
      assert.deepEqual([names(output.crds), names(output.objects)], [['a', 'b', 'd'], ['c']]);
    });

    test('fetches missing dependencies, at the locked versions', async () => {
      const server = await serveCharts([
        versioned('db', '1.1.0'),
        versioned('db', '1.2.0'),
        versioned('db', '2.0.0'),
        versioned('deep', '1.0.0'),
      ]);
      const HELM_REPOSITORY_CONFIG = join(scratchDirectory(), 'repositories.yaml');
      writeFileSync(HELM_REPOSITORY_CONFIG, yamlStream({ repositories: [{ name: 'mine', url: server.url }] }));
      const dependencies = [
        { name: 'db', version: '^1', repository: server.url },
        { name: 'db', version: '2.0.0', repository: '@mine', alias: 'next' },
        { name: 'local', version: '1.0.0', repository: 'file://../local' },
        { name: 'vendored', version: '1.0.0', repository: `${server.url}/unused` },
      ];
      const files = {
        'Chart.yaml': metadata('web', { dependencies }),
        'charts/vendored-1.0.0.tgz': packageChart(versioned('vendored', '1.0.0')),
        '../local/Chart.yaml': metadata('local', {
          dependencies: [{ name: 'deep', version: '*', repository: server.url }],
        }),
      };
      const lock = (version: string) => ({
        'Chart.lock': { dependencies: dependencies.with(0, { ...dependencies[0], version }) },
      });
      const run = startRun();
      const request = (more: Files) => ({
        tree: treeOf(inChart({ ...files, ...more })),
        directory: 'charts/web',
        releaseName: 'r',
      });
      await withEnvironment({ PATH, HELM_REPOSITORY_CONFIG }, async () => {
        assert.deepEqual(texts(await run.renderer.helm(request({}))), [
          'db 1.2.0',
          'deep 1.0.0',
          'next 2.0.0',
          'vendored 1.0.0',
        ]);
        const direct = await run.renderer.helm({ ...request(lock('1.1.0')), directDependenciesOnly: true });
        assert.deepEqual(texts(direct), ['db 1.1.0', 'next 2.0.0', 'vendored 1.0.0']);
        const bumped = request({ '../local/Chart.yaml': metadata('local', { version: '1.1.0' }) });
        assert.match(await failureOf(run.renderer.helm(bumped)), /local is at 1.1.0, which does not match 1.0.0/);
        assert.match(
          await failureOf(run.renderer.helm(request(lock('0.9.0')))),
          /^charts\/web\/Chart.lock: .*helm dependency update/,
        );
      });
      assert.deepEqual(
        (await run.renderer.chartInputs(request({}).tree, 'charts/web')).sort(),
        Object.keys(inChart(files)).sort(),
      );
    });

    test('checks values against the schema, but follows no reference out of it', async () => {
      const server = await serve((_request, response) => response.end('{}'));
      const values = ['a: text'];
      const local = {
        'values.schema.json': '{"properties": {"a": {"$ref": "#/$defs/n"}}, "$defs": {"n": {"type": "number"}}}',
      };
      assert.match(await failureOf(render(local, { values })), /don't meet the specifications/);
      await render(local, { values, skipSchemaValidation: true });
      for (const key of ['$ref', '$schema']) {
        const files = { 'values.schema.json': JSON.stringify({ [key]: `${server.url}/schema.json` }) };
        await render(
          { ...files, 'charts/sub-1.0.0.tgz': packageChart({ name: 'sub', version: '1.0.0', files }) },
          { values },
        );
      }
      assert.equal(server.requests.length, 0);
    });

    test('stays inside its tree, and takes no option from a name', async () => {
      const outside = scratchDirectory();
      const depending = (repository: string) => ({
        'Chart.yaml': metadata('web', { dependencies: [{ name: 'x', repository }] }),
      });
      assert.match(await failureOf(render({ file: new Link(outside) })), /leads out of the repository/);
      assert.match(await failureOf(render({ loop: new Link('..') })), /circular/);
      assert.match(await failureOf(render(depending(`file://${outside}`))), /outside the repository/);
      assert.match(await failureOf(render(depending('file://.'))), /depends on itself/);
      assert.match(await failureOf(render({}, { releaseName: '--debug' })), /invalid release name/);
      assert.match(
        await failureOf(render({}, { setFile: [{ name: `a=${outside},b`, content: Buffer.from('') }] })),
        /comma in its name/,
      );
    });

    test('a failure names the template, and quotes no secret value', async () => {
      const fails = (template: string, holdsSecrets: boolean) =>
        failureOf(render({ 'templates/a.yaml': `\n${template}` }, { values: ['password: canary-1'], holdsSecrets }));
      assert.match(
        await fails('{{ required "give x" .Values.x }}', true),
        /charts\/web\/templates\/a.yaml:2:\d+: give x/,
      );
      assert.match(await fails('{{ .Values.x.y }}', true), /a.yaml:2:\d+: nil pointer/);
      assert.match(await fails('{{ fail .Values.password }}', false), /a.yaml:2:\d+\): \(sensitive\)/);
      assert.match(await fails('{{ fail (upper .Values.password) }}', true), /a.yaml:2:\d+: the message is withheld/);
    });

    test('offers a second run only where the output can differ', async () => {
      const library = packageChart({
        name: 'lib',
        version: '1.0.0',
        files: {
          'templates/_all.tpl': `{{ define "lib.password" }}{{ if true }}{{ end }}{{ lookup "v1" "Secret" "" "" }}{{ randAlphaNum 20 }}{{ end }}
            {{ define "lib.api" }}{{ .Capabilities.APIVersions.Has "v1" }}{{ end }}
            {{ define "lib.outer" }}{{ include "lib.password" . }}{{ end }}`,
        },
      });
      const traits = async (text: string, values = ['now: 1']) => {
        const output = await render(
          { 'templates/a.yaml': shows(text), 'templates/NOTES.txt': '{{ now }}', 'charts/lib-1.0.0.tgz': library },
          { values },
        );
        if (output.again) assert.notEqual((await output.again()).text, output.text);
        return [output.again && 'again', output.usesLookup && 'lookup', output.usesCapabilities && 'apis']
          .filter(Boolean)
          .join();
      };
      assert.equal(
        await traits('now {{ .Values.now }} {{ "uuidv4" }} {{/* lookup */}} {{ .Capabilities.KubeVersion }}'),
        '',
      );
      assert.equal(await traits('{{ include "lib.api" . }}'), 'apis');
      assert.equal(await traits('{{ include "lib.outer" . }}'), 'again,lookup');
      assert.equal(await traits('{{ include (printf "%s.outer" "lib") . }}'), 'again,lookup');
      assert.equal(await traits('{{ tpl .Values.id . }}', ['id: "{{ uuidv4 }}"']), 'again');
    });
  });
}
