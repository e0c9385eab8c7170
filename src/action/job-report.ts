import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as core from '@actions/core';
import { toJson } from '../manifest/json.ts';
import { hasChanges, isIncomplete, plannedResources } from '../plan/outcome.ts';
import type { Plan } from '../plan/schema.ts';
import { renderHtml } from '../report/html.ts';
import { clip, inertForLog, oneLine } from '../report/log-text.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { renderText } from '../report/text.ts';
import { totalsOf, verdictLine } from '../report/verdict.ts';
import { orWarn } from './log.ts';
import { openFindings } from './publisher.ts';

// The runner drops a summary above 1 MiB, and shows ten annotations of each level. One error is kept for the verdict.
const maxSummaryBytes = 1_000_000;
const maxErrors = 9;
const maxWarnings = 10;
const maxAnnotationLength = 4000;

interface Annotation extends core.AnnotationProperties {
  message: string;
}

/** Writes the plan and the full report, and sets the outputs. Returns the report's path. */
export function saveResults(plan: Plan, temporaryDirectory: string): string {
  mkdirSync(temporaryDirectory, { recursive: true });
  const directory = mkdtempSync(join(temporaryDirectory, 'kubeplan-'));
  // The names are unique, so that the files of several jobs can be artifacts of one run and share a directory.
  const planFile = join(directory, `${basename(directory)}.json`);
  const reportFile = join(directory, `${basename(directory)}.html`);
  writeFileSync(planFile, `${toJson(plan)}\n`);
  writeFileSync(reportFile, renderHtml(plan));

  const totals = totalsOf(plannedResources(plan));
  const outputs = {
    // A later step that acts on "no changes" must not act on a failure.
    'has-changes': hasChanges(plan) || isIncomplete(plan),
    gate: plan.gate.passed ? 'passed' : 'blocked',
    created: totals.create,
    updated: totals.update,
    replaced: totals.replace,
    deleted: totals.delete,
    'plan-file': planFile,
    'report-file': reportFile,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  return reportFile;
}

/** The log, the annotations and the step's result: all that works with no write permission. */
export function reportToLog(plan: Plan): void {
  core.info(inertForLog(renderText(plan, { colour: false })));
  const findings = openFindings(plan).map(({ severity, rule, message, remedy, source }) => ({
    severity,
    title: `kubeplan: ${rule}`,
    message: remedy ? `${message}\n${remedy}` : message,
    file: source && inertForLog(oneLine(source.file)),
    startLine: source?.removed ? undefined : source?.line,
  }));
  const failedUnits = plan.units.filter(({ status }) => status === 'failed');
  const failures = [...(plan.errors ?? []), ...failedUnits.map(({ name, message }) => `${name}: ${message}`)];
  const errors = [...failures.map((message) => ({ message })), ...findings.filter((f) => f.severity === 'block')];
  annotate(core.error, errors.slice(0, maxErrors));
  annotate(core.warning, findings.filter(({ severity }) => severity === 'warn').slice(0, maxWarnings));
  if (!plan.gate.passed) core.setFailed(verdictLine(plan));
}

function annotate(level: typeof core.error, annotations: Annotation[]): void {
  for (const { message, ...properties } of annotations) {
    level(inertForLog(clip(message, maxAnnotationLength)), properties);
  }
}

export async function writeSummary(plan: Plan, reportUrl: string | undefined): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  const text = renderMarkdown(plan, { maxBytes: maxSummaryBytes, reportUrl });
  await orWarn('The job summary was not written', () => core.summary.addRaw(text, true).write());
}
