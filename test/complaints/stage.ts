import { argoApplication } from '../support/gitops.ts';
import { kubeplan, planOf } from '../support/kubeplan.ts';
import { createRepository, type Files } from '../support/repository.ts';

/** The plan of a change from git alone, and a way to print it in another format. */
export async function planChange(base: Files, change: Files) {
  const repository = createRepository(base);
  repository.write(change);
  const print = async (...args: string[]) => (await kubeplan(repository, [...args, '--no-cluster'])).stdout;
  return { ...(await planOf(repository, ['--no-cluster'])), print };
}

export const chartFile = (version: string) => ({ 'chart/Chart.yaml': { apiVersion: 'v2', name: 'web', version } });

/** An Application that deploys a chart with these templates to the namespace `shop`. */
export function chartApp(templates: Record<string, string>, values: object = {}): Files {
  return {
    'apps/web.yaml': argoApplication('web', { path: 'chart' }, 'shop'),
    ...chartFile('1.0.0'),
    'chart/values.yaml': values,
    ...Object.fromEntries(Object.entries(templates).map(([name, text]) => [`chart/templates/${name}.yaml`, text])),
  };
}

export const configMapTemplate = (name: string, value: string, metadata = '') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n  ${metadata}\ndata:\n  value: ${value}\n`;

export const changesOf = (plan) =>
  plan.resources.flatMap(({ name, changes }) => changes.map(({ path }) => `${name} ${path}`));
