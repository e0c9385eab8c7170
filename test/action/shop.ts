// A repository with one overlay, and the changes that the Action's tests make to it.
import { claim, configMap, deployment, kustomization } from '../support/manifests.ts';

const listing = (...resources: string[]) => kustomization({ namespace: 'shop', resources });

export const bump = (tag: string) => ({ 'shop/web.yaml': deployment('web', { image: `web:${tag}` }) });
export const settings = (value: string) => ({ 'shop/settings.yaml': configMap('settings', { value }) });
export const dropClaim = { 'shop/data.yaml': null, 'shop/kustomization.yaml': listing('web.yaml', 'settings.yaml') };

export const shop = {
  'README.md': 'The shop.\n',
  'shop/kustomization.yaml': listing('web.yaml', 'settings.yaml', 'data.yaml'),
  'shop/data.yaml': claim('data'),
  ...bump('1.0.0'),
  ...settings('first'),
};
