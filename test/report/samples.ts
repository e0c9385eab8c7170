import { claim, configMap, deployment, service } from '../support/manifests.ts';
import { created, deleted, drifted, edited, planned, reviewed, unit } from '../support/plans.ts';

export const web = deployment(
  'web',
  { image: 'ghcr.io/acme/web:1.4.0', env: [{ name: 'LOG', value: 'info' }] },
  'shop',
);
web.spec.replicas = 3;

export function bump(object: any, image: string, fields = {}) {
  return edited(object, (copy) => (copy.spec.template.spec.containers[0].image = image), fields);
}

export function settingsEdit(name = 'settings', fields = {}) {
  const text = (timeout: number) =>
    Array.from({ length: 40 }, (_, line) => (line === 20 ? `timeout = ${timeout}` : `option_${line} = on`)).join('\n');
  const [before, after] = [30, 60].map((timeout) => configMap(name, { 'app.conf': `${text(timeout)}\n` }, 'shop'));
  return planned(before, after, fields);
}

export const smallPlan = () => reviewed([bump(web, 'ghcr.io/acme/web:1.5.0')]);

export function riskyPlan() {
  const secret = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'db', namespace: 'shop' },
    data: { password: '(sensitive)' },
  };
  const masked = {
    path: 'data.password',
    before: '(sensitive)',
    after: '(sensitive)',
    cause: 'pr' as const,
    sensitive: true,
  };
  const relabel = (name: string) => {
    const object = service(name, {}, 'cache');
    object.metadata.labels = { 'helm.sh/chart': 'redis-18.1.0' };
    return edited(object, (copy) => (copy.metadata.labels['helm.sh/chart'] = 'redis-19.0.2'), { unit: 'cache' });
  };
  const worker = deployment('worker', {}, 'shop');
  return reviewed(
    [
      edited(web, (copy) => {
        copy.spec.replicas = 5;
        copy.spec.template.spec.containers[0].image = 'ghcr.io/acme/web:1.5.0';
        copy.spec.template.spec.containers[0].env = [
          { name: 'LOG', value: 'debug' },
          { name: 'REGION', value: 'eu' },
        ];
      }),
      deleted(claim('uploads', 'shop')),
      edited(worker, (copy) => (copy.spec.selector.matchLabels.tier = 'jobs'), {
        action: 'reject',
        message: 'spec.selector: field is immutable',
      }),
      edited(service('web', { type: 'ClusterIP' }, 'shop'), (copy) => (copy.spec.type = 'LoadBalancer')),
      settingsEdit('settings', {
        usedBy: [{ apiVersion: 'apps/v1', kind: 'Deployment', namespace: 'shop', name: 'mailer' }],
      }),
      planned(secret, secret, { changes: [masked] }),
      created(service('metrics', {}, 'shop')),
      ...['redis', 'redis-headless', 'redis-metrics'].map(relabel),
      drifted(bump(deployment('mailer', {}, 'shop'), 'mailer:1.0.1'), 'kubectl-edit'),
    ],
    {
      tools: { kustomize: 'v5.8.1' },
      units: [
        unit('shop', { hidden: [{ rule: '/spec/replicas', fields: 2 }] }),
        unit('cache', { type: 'helm-release', charts: [{ name: 'redis', before: '18.1.0', after: '19.0.2' }] }),
      ],
    },
  );
}

/** Half of the resources share one change; the rest all differ. */
export function hugePlan(size = 10_000) {
  const resources = Array.from({ length: size }, (_, index) => {
    const where = { unit: `apps/team-${index % 200}` };
    if (index % 2500 === 1) return deleted(claim(`data-${index}`, 'shop'), where);
    if (index % 250 === 3) return deleted(service(`legacy-${index}`, {}, 'shop'), where);
    const object = deployment(`api-${index}`, { image: 'ghcr.io/acme/api:2.0.0' }, 'shop');
    return bump(object, `ghcr.io/acme/api:2.1.${index % 2 ? index : 0}`, where);
  });
  return reviewed(resources);
}
