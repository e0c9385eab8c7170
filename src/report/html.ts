import type { Plan } from '../plan/schema.ts';
import { htmlCode } from './markdown-text.ts';
import { renderText } from './text.ts';

export function renderHtml(plan: Plan): string {
  return `<!doctype html>${renderText(plan, { colour: false }).split('\n').map(htmlCode).join('<br>')}`;
}
