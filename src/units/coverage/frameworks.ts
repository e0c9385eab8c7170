import { treePath, type Tree } from '../../git/tree.ts';
import { isMap, type JsonMap } from '../../manifest/json.ts';
import { hasHintInPath } from './values-hints.ts';

// A framework loads these files without any code naming them. They often have words of values, such as `enabled`.

const inConfig = /^(.*?\/)??config\/(.+)$/;
const loadedBySymfony = /^((packages|routes|services)\/|(routes|services)(_\w+)?\.ya?ml$)/;
const directoryOfTexts = /(^|\/)(locales?|i18n|translations)\//;
const language = /^[a-z]{2,3}([-_][A-Za-z\d]{2,4})?$/;

/** Whether it lies where a framework looks, and the project or the content shows that framework. */
export function isLoadedByFramework(tree: Tree, path: string, text: string, settings: JsonMap): boolean {
  if (isTranslation(path, settings)) return true;
  const [, project = '', within] = inConfig.exec(path) ?? [];
  if (!within) return false;
  const isBeside = (name: string): boolean => tree.files.has(treePath(project, name));
  if (isBeside('composer.json') && loadedBySymfony.test(within)) return true;
  // Deployers that are written in Ruby use ERB too.
  if (!isBeside('Gemfile') || hasHintInPath(within)) return false;
  return within.startsWith('locales/') || (!within.includes('/') && isWrittenForRails(text, settings));
}

/** Everything lies under one language, which its path repeats. */
function isTranslation(path: string, settings: JsonMap): boolean {
  const [key = '', ...others] = Object.keys(settings);
  const isLanguage = language.test(key) && isMap(settings[key]) && path.split(/[./]/).includes(key);
  return others.length === 0 && isLanguage && directoryOfTexts.test(path);
}

/** It has ERB, symbols for keys, or a section for each of Rails' environments. */
function isWrittenForRails(text: string, settings: JsonMap): boolean {
  return /<%|^:\w/m.test(text) || ('development' in settings && 'test' in settings);
}
