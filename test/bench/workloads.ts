import { parseYamlDocuments } from '../../src/manifest/yaml.ts';
import { configMap, deployment, service } from '../support/manifests.ts';
import { exec } from '../support/programs.ts';
import type { Repository } from '../support/repository.ts';
import { bundle } from './measure.ts';

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** The four objects of an everyday app. */
export function app(name: string, tag = '1.0.0') {
  const container = {
    image: `registry.example.org/${name}:${tag}`,
    ports: [{ name: 'http', containerPort: 8080 }],
    env: times(5, (index) => ({ name: `SETTING_${index}`, value: `value-${index}` })),
    envFrom: [{ configMapRef: { name } }],
    resources: { requests: { cpu: '100m', memory: '128Mi' }, limits: { memory: '256Mi' } },
    readinessProbe: { httpGet: { path: '/ready', port: 'http' } },
  };
  const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name } };
  return [deployment(name, container), service(name), configMap(name, { level: 'info', region: 'eu' }), account];
}

/** What the controllers would send for the working tree, to fill the cluster with. */
export async function built({ directory }: Repository, ...units: string[]): Promise<any[]> {
  const yaml = await exec(process.execPath, [`${bundle}/cli.js`, 'build', '--no-cluster', '--no-cache', ...units], {
    cwd: directory,
  });
  return parseYamlDocuments(yaml, 'build');
}
