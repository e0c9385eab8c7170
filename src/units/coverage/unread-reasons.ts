import { posix } from 'node:path';
import { parentOf } from '../../git/tree.ts';
import type { FileKind } from './file-kinds.ts';
import { hasManifestExtension } from './file-names.ts';

export interface Unread {
  code: string;
  reason: string;
  remedy: string;
}

/** Why a deployment input that no unit reads was not planned by itself, and the settings that would settle it. */
export function whyUnread(path: string, kind: FileKind, chart: string | undefined, script = 'A script'): Unread {
  const exclude = `If nothing deploys it, add \`exclude: [${JSON.stringify(path)}]\`.`;
  const setting = (lines: string, purpose: string): string =>
    `${purpose}, add \`${lines}\` to \`.kubeplan.yaml\` on the base branch. ${exclude}`;
  const declarations = setting(
    'declarations: [{url: URL, path: DIRECTORY}]',
    'If an Application or Flux object in another repository reads it',
  );
  const plugin = setting('plugins: [{name: NAME, command: [PROGRAM]}]', 'If an Argo CD plugin renders it');
  const release = (values: string): string =>
    setting(
      `releases: [{name: ${posix.basename(chart ?? parentOf(path)) || 'NAME'}, chart: ${chart ?? 'CHART'}, values: [${values}]}]`,
      'If a pipeline or a person installs it',
    );

  switch (kind) {
    case 'values':
      return {
        code: 'values-unread',
        reason: 'It holds Helm values that nothing is known to read.',
        remedy: release(JSON.stringify(path)),
      };
    case 'unexplained':
      return {
        code: 'data-unread',
        reason: "It could be Helm values or a generator's parameters, and nothing shows that it is another tool's.",
        remedy: release(JSON.stringify(path)),
      };
    case 'chart':
      return {
        code: 'chart-unread',
        reason: 'It is part of a chart that nothing is known to install, and that does not render with its own values.',
        remedy: release('FILE'),
      };
    case 'archive':
      return {
        code: 'chart-unread',
        reason: 'It is a packaged chart that nothing is known to install.',
        remedy: declarations,
      };
    case 'releases':
      return {
        code: 'releases-unread',
        reason: 'It lists releases for a tool that was not run.',
        remedy: release('FILE'),
      };
    case 'generator':
      return {
        code: 'source-unread',
        reason: 'Manifests are made from it, as with jsonnet, CUE, ytt or cdk8s, and nothing is known to do that.',
        remedy: plugin,
      };
    case 'script':
      return {
        code: 'script-settings',
        reason: 'What it tells Helm or kubectl to deploy cannot be planned, since scripts and other tools are not run.',
        remedy: `Review it by hand, or move the settings to a manifest or a values file. ${exclude}`,
      };
    case 'scripted':
      return {
        code: 'script-input',
        reason: `${script} may deploy it, and its commands are not run.`,
        remedy: `Review it by hand. ${exclude}`,
      };
    case 'overrides':
      return {
        code: 'overrides-unread',
        reason: 'It overrides the parameters of an Application that is not known.',
        remedy: declarations,
      };
    case 'ignore-rules':
      return {
        code: 'ignore-rules-unread',
        reason: 'It decides which files Flux deploys, and no Flux object is known to read them.',
        remedy: declarations,
      };
    case 'link':
      return {
        code: 'link-unread',
        reason: 'It is a link to a directory of deployment inputs, and nothing is known to follow it.',
        remedy: declarations,
      };
    case 'template':
      return {
        code: 'template-unread',
        reason: 'It is a template of a manifest, and nothing is known to fill it in.',
        remedy: plugin,
      };
    case 'unreadable':
      return {
        code: 'file-unreadable',
        reason: 'It is encrypted as a whole or kept in Git LFS, so its content is unknown.',
        remedy: `Review it by hand. ${exclude}`,
      };
    case 'misspelt':
      return {
        code: 'manifest-misspelt',
        reason: 'It looks like a manifest, but apiVersion, kind or metadata is misspelt.',
        remedy: `Correct it. ${exclude}`,
      };
    default:
      if (kind === 'manifest' && !hasManifestExtension(path)) {
        return {
          code: 'extension-unread',
          reason: 'It holds a manifest, but controllers and kubectl pick only .yaml, .yml and .json, in lower case.',
          remedy: `Rename it. ${exclude}`,
        };
      }
      return {
        code: 'manifest-unread',
        reason: 'No unit is known to read it, and it cannot be built by itself.',
        remedy: declarations,
      };
  }
}
