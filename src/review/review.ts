import type { Config } from '../config/schema.ts';
import { isIncomplete } from '../plan/outcome.ts';
import type { Forecast, Plan } from '../plan/schema.ts';

export interface ReviewOptions {
  gate: Config['gate'];
  accepted: ReadonlyMap<string, string | undefined>;
}

export async function review(forecast: Forecast, _options: ReviewOptions): Promise<Plan> {
  const refused = forecast.resources.some(({ action, cause }) => action === 'reject' && cause === 'pr');
  return { ...forecast, findings: [], gate: { passed: !refused && !isIncomplete(forecast) } };
}
