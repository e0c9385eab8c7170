import type { Plan } from '../plan/schema.ts';
import { digestOf } from '../runtime/hash.ts';
import { clip } from './log-text.ts';
import { fenced } from './markdown-text.ts';
import { renderText } from './text.ts';

export interface MarkdownOptions {
  maxBytes?: number;
  reportUrl?: string;
  previous?: string;
}

export function renderMarkdown(plan: Plan, { maxBytes = 65_000 }: MarkdownOptions = {}): string {
  return fenced('', clip(renderText(plan, { colour: false }), maxBytes / 4));
}

export function planDigest(plan: Plan): string {
  return digestOf(plan.resources).slice(0, 12);
}
