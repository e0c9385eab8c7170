import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const noticeName = /^(licen[cs]e|copying|notice|third.?party)/i;

/** The licence and notices of every package that has code in the bundle. It holds no path or date, so it is reproducible. */
export function licenceNotices(metafile, root) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const directories = inputs
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = new Set([...new Set(directories)].map((directory) => noticeOf(join(root, directory))));
  const title = 'The bundle holds code of these packages, each under its own licence.';
  return `${[title, ...[...notices].sort()].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}

function noticeOf(directory) {
  const read = (name) => readFileSync(join(directory, name), 'utf8').replaceAll('\r\n', '\n').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const files = readdirSync(directory, { withFileTypes: true }).filter(
    (file) => file.isFile() && noticeName.test(file.name),
  );
  const texts = files
    .map((file) => file.name)
    .sort()
    .map(read);
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it may not be bundled.`);
  const unstated = `The package has no licence file.${author ? ` Its author is ${author.name ?? author}.` : ''}`;
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...(texts.length > 0 ? texts : [unstated])].join(
    '\n\n',
  );
}
