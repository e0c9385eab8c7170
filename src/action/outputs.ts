import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setOutput } from '@actions/core';
import { isPushInDoubt } from '../ci/push-start.ts';
import { toJson } from '../manifest/json.ts';
import { hasChanges, isIncomplete, plannedResources } from '../plan/result.ts';
import type { Plan } from '../plan/schema.ts';
import { renderHtml } from '../report/html.ts';
import { totalsOf } from '../report/model/verdict.ts';
import { UnusableDirectory } from '../runtime/workspace.ts';

/** Writes the plan and the full report, and sets the outputs. Returns the report's path. */
export function saveResults(plan: Plan, temporaryDirectory: string): string {
  const directory = newDirectoryIn(temporaryDirectory);
  // The names are unique, so that the files of several jobs can be artifacts of one run and share a directory.
  const planFile = join(directory, `${basename(directory)}.json`);
  const reportFile = join(directory, `${basename(directory)}.html`);
  writeFileSync(planFile, `${toJson(plan)}\n`);
  writeFileSync(reportFile, renderHtml(plan));

  const totals = totalsOf(plannedResources(plan));
  const outputs = {
    // A later step that acts on "no changes" must not act on a failure.
    'has-changes': hasChanges(plan) || isIncomplete(plan) || isPushInDoubt(plan),
    gate: plan.gate.passed ? 'passed' : 'blocked',
    created: totals.create,
    updated: totals.update,
    replaced: totals.replace,
    deleted: totals.delete,
    'plan-file': planFile,
    'report-file': reportFile,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  return reportFile;
}

function newDirectoryIn(temporaryDirectory: string): string {
  try {
    mkdirSync(temporaryDirectory, { recursive: true });
    return mkdtempSync(join(temporaryDirectory, 'kubeplan-'));
  } catch (cause) {
    throw new UnusableDirectory(temporaryDirectory, 'RUNNER_TEMP', cause);
  }
}
