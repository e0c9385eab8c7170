import type { Job } from './job.ts';

/** Git configuration that sends the token to this repository and nowhere else, without showing it in any argv. */
export function gitLogin(job: Job, token: string): Record<string, string> {
  if (!token) return {};
  const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  const settings = [job.repositoryUrl, `${job.repositoryUrl}.git`].flatMap((url): [string, string][] => [
    // An empty value drops headers from the runner's own configuration, as a second login would be refused.
    [`http.${url}.extraHeader`, ''],
    [`http.${url}.extraHeader`, header],
    // After a redirect git would send the header to the new host.
    [`http.${url}.followRedirects`, 'false'],
  ]);
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const variables = settings.flatMap(([key, value], index): [string, string][] => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(first + settings.length) };
}
