import type { Finding } from '../plan/schema.ts';
import { groupBy } from '../runtime/memo.ts';
import { Section, type Forms } from './budget.ts';
import type { Fold } from './folding.ts';
import { clip } from './log-text.ts';
import { asBlocks, asList, openFrame, paragraphs } from './markdown-frames.ts';
import { code, fenced, plain, prose } from './markdown-text.ts';
import type { Outline } from './outline.ts';
import { originOf } from './remarks.ts';
import { isBlocker } from './verdict.ts';

const icons: Record<Finding['severity'], string> = { block: '⛔', warn: '⚠️', info: 'ℹ️' };
const mostIds = 30;

/** One finding on its own, as a review comment on its source line. */
export function renderFinding(finding: Finding): string {
  return paragraphs(
    `${icons[finding.severity]} ${statement(finding, 2000)}`,
    prose(clip(finding.remedy ?? '', 1000)),
    isBlocker(finding) && `To accept the risk, comment ${acceptCommand([finding])}`,
  );
}

export function findingSections(
  outline: Outline,
): Record<'failures' | 'blockers' | 'warnings' | 'accepted' | 'info', Section> {
  const open = outline.findings.filter(({ first }) => !first.accepted);
  const of = (severity: Finding['severity']): Fold<Finding>[] =>
    open.filter(({ first }) => first.severity === severity);
  const forms = (finding: Fold<Finding>): Forms => findingForms(finding, outline);
  const sentence = (text: string): Forms => [() => `- ${prose(clip(text, 600))}`];
  const advice = ({ first }: Fold<Finding>): string =>
    first.rule === 'stale-config' ? `${first.message} ${first.remedy ?? ''}` : first.message;
  const accepted = outline.findings.filter(({ first }) => first.accepted);
  return {
    failures: new Section(
      outline.failures.map(failureForms),
      openFrame('### Could not check', asBlocks, 5, 'failures'),
    ),
    blockers: new Section(of('block').map(forms), openFrame('### Blockers', asList, 20, 'blockers')),
    warnings: new Section(everyRuleFirst(of('warn')).map(forms), openFrame('### Warnings', asList, 8, 'warnings')),
    accepted: new Section(accepted.map(forms), openFrame('### Accepted', asList, 5, 'accepted risks')),
    info: new Section(
      [...outline.events, ...of('info').map(advice)].map(sentence),
      openFrame('### After the merge', asList, 4, 'effects'),
    ),
  };
}

/** Thirty deletions must not push one new privilege out of sight. */
function everyRuleFirst(findings: readonly Fold<Finding>[]): Fold<Finding>[] {
  const byRule = [...groupBy(findings, ({ first }) => first.rule).values()];
  const leading = new Set(byRule.flatMap((ofRule) => ofRule.slice(0, Math.ceil(8 / byRule.length))));
  return [...leading, ...findings.filter((finding) => !leading.has(finding))];
}

function failureForms({ subject, message }: Outline['failures'][number]): Forms {
  return [300, 3000].map(
    (width) => () => paragraphs(subject && `${prose(subject)}:`, fenced('text', wrap(clip(message, width)))),
  );
}

/** A fence does not wrap, and the remedy is at the far end of the line. */
function wrap(text: string): string {
  return text.replace(/(?=.{101})(.{40,100}) /g, '$1\n');
}

function findingForms(finding: Fold<Finding>, outline: Outline): Forms {
  const { first, all } = finding;
  const bare = (): string => `- ${statement(first, 240)}${isBlocker(first) ? ` ${acceptCommand(all)}` : ''}`;
  const full = (): string => {
    const advice = prose(
      clip(`${originOf(finding, outline)} ${first.accepted ? '' : (first.remedy ?? '')}`.trim(), 1200),
    );
    const lines = isBlocker(first)
      ? [advice, `To accept the risk, comment ${acceptCommand(all)}`]
      : [advice && `<sub>${advice}</sub>`];
    return [`- ${statement(first, 1200)}`, ...lines].filter(Boolean).join('<br>');
  };
  return [bare, full];
}

function statement({ rule, message }: Finding, width: number): string {
  return `<b>${plain(clip(rule, 60))}</b> · ${prose(clip(message, width))}`;
}

function acceptCommand(findings: readonly Finding[]): string {
  const ids = findings.slice(0, mostIds).map(({ id }) => clip(id, 40));
  const rest = findings.length - ids.length;
  return code(`/kubeplan accept ${ids.join(' ')}`) + (rest > 0 ? ` (${rest} more follow)` : '');
}
