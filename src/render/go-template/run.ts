import { Unsupported } from '../../runtime/errors.ts';
import type { RenderContext } from '../context.ts';
import type { GoTemplateRequest } from '../types.ts';

export function goTemplates(_context: RenderContext, _request: GoTemplateRequest): Promise<string[]> {
  return Promise.reject(new Unsupported('Go templates cannot be run yet'));
}
