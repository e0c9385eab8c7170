import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseYaml } from '../../src/manifest/yaml.ts';
import { exec, scratchDirectory } from './programs.ts';
import { useTools } from './toolchain.ts';

/** An authority, and for each common name a client and server certificate for 127.0.0.1. Node cannot issue any; Helm can. */
export async function issueCertificates(names: string[]) {
  useTools(['core']);
  const chart = scratchDirectory();
  const template = [
    '{{- $ca := genCAWithKey "test-ca" 1 (genPrivateKey "ecdsa") }}',
    'authority: {{ toJson $ca.Cert }}',
    'issued:',
    ...names.flatMap((name) => [
      `{{- with genSignedCertWithKey "${name}" (list "127.0.0.1") nil 1 $ca (genPrivateKey "ecdsa") }}`,
      `  ${name}: {{ toJson (dict "cert" .Cert "key" .Key) }}`,
      '{{- end }}',
    ]),
  ];
  mkdirSync(join(chart, 'templates'));
  writeFileSync(join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: certificates\nversion: 1.0.0\n');
  writeFileSync(join(chart, 'templates/all.yaml'), template.join('\n'));
  const output = await exec('helm', ['template', chart]);
  return parseYaml(output, 'helm') as { authority: string; issued: Record<string, { cert: string; key: string }> };
}
