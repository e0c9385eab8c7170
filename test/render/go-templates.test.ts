import assert from 'node:assert/strict';
import { delimiter } from 'node:path';
import { describe, test } from 'node:test';
import { failureOf, startRun, withEnvironment } from '../support/rendering.ts';
import { toolDirectory } from '../support/toolchain.ts';

const data = {
  a: { b: { c: 'deep' }, none: null },
  name: 'Hello_World.x y',
  big: 1000000,
  list: [{ k: 1 }, { k: 2 }],
  empty: [],
};

// What Go's text/template gives with Argo CD's functions, in every missing-key mode.
const always = {
  '': '',
  '<no value> {{ .a.b.c }} {{ .big }} {{ .a.none }} {{ toJson .empty }}': '<no value> deep 1e+06 <no value> []',
  '{{ range $i, $e := .list }}{{ $i }}={{ $e.k }}{{ .k }}{{ $.a.b.c }} {{ end }}': '0=11deep 1=22deep ',
  'a {{- (index .list 1).k -}} b {{- /* }} */ -}} c {{ "}}" }}': 'a2bc }}',
  '{{ (split "_" .name)._0 }} {{ (semver "1.2.3").Minor }} {{ $t := toDate "2006" "2020" }}{{ $t.Format "06" }}':
    'Hello 2 20',
  '{{ .name | normalize | upper }} {{- normalize .name -}} !': 'HELLO-WORLD.X-Yhello-world.x-y!',
  '{{ slugify .name }} {{ slugify 8 .name }} {{ .name | slugify 8 false }} {{ (slugify 3 .name) }}':
    'hello-world-x-y hello hello-wo hel',
  '{{ toYaml .a.b }}|{{ (fromYaml "x: [y, 1]").x }}|{{ fromYamlArray "[a]" }}': 'c: deep|[true 1]|[a]',
  '{{ define "own" }}1{{ .c }}{{ end }}{{ template "own" .a.b }}': '1deep',
  '{{ define "own" }}2{{ .c }}{{ end }}{{ template "own" .a.b }}': '2deep',
};

for (const set of ['helm3', 'core'] as const) {
  describe(set === 'core' ? 'with Helm 4' : 'with Helm 3', () => {
    const run = startRun();
    const fill = (templates: string[], options = {}) =>
      withEnvironment({ PATH: toolDirectory(set) + delimiter + process.env.PATH }, () =>
        run.renderer.goTemplates({ jobs: templates.map((template) => ({ template, data })), ...options }),
      );

    test("gives Argo CD's results, in one process a call", async () => {
      for (const missingKey of ['default', 'zero', 'error'])
        assert.deepEqual(await fill(Object.keys(always), { missingKey }), Object.values(always));
      assert.equal(run.renders(), 3);
    });

    test('treats a missing key as the mode says', async () => {
      assert.deepEqual(await fill(['{{ .x }}', '{{ .x.y.z }}', '{{ .x.y | default "d" }}']), [
        '<no value>',
        '<no value>',
        'd',
      ]);
      assert.match(await failureOf(fill(['{{ .a.none.x }}'])), /nil pointer/);
      assert.match(await failureOf(fill(['{{ .x.y }}'], { missingKey: 'zero' })), /nil pointer/);
      assert.match(
        await failureOf(fill(['fine', '{{ .a.x | default "d" }}'], { missingKey: 'error' })),
        /`{{ .a.x .*map has no entry for key "x"/,
      );
    });

    test("gives flux-operator's results", async () => {
      const options = { dialect: 'flux', delimiters: ['<<', '>>'], missingKey: 'error' };
      const templates = {
        '{{ untouched }} {<< inputs.big >>}': '{{ untouched }} {1000000}',
        '<< range inputs.list >><< .k >><< inputs.a.b.c >><< end >>': '1deep2deep',
        '<< inputs.a.b | toYaml >><< "R&D: Big_Name" | slugify >>': 'c: deep\nrandd-big_name',
        '<< define "own" >><< inputs.a.b.c >><< end >><< template "own" >>': 'deep',
      };
      assert.deepEqual(await fill(Object.keys(templates), options), Object.values(templates));
      assert.match(await failureOf(fill(['<< inputs.x >>'], options)), /map has no entry for key "x"/);
      assert.match(await failureOf(fill(['<< now >>'], options)), /function "now" not defined/);
    });

    test('fails where the controller does', async () => {
      for (const name of ['include', 'tpl', 'lookup', 'env'])
        assert.match(await failureOf(fill([`{{ ${name} "a" }}`])), /not defined/);
      assert.match(await failureOf(fill(['{{ .a'])), /unclosed action/);
      assert.match(await failureOf(fill(['{{ fromYaml "[a" }}'])), /did not find expected/);
      assert.doesNotMatch(await failureOf(fill(['{{ fail .name }}'], { holdsSecrets: true })), /Hello/);
    });
  });
}
