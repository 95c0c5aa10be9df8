import type { TargetLanguage } from '../core/languages/target-language';
import { marianLanguages } from './marian/languages';
import type { InstalledModel } from './model';
import { readModelJson } from './model-files';

export type Target = Pick<TargetLanguage, 'code' | 'name'>;

/** T5 is always asked for Romanian. */
export const T5_LANGUAGES = ['ro'];

const MOST_NAMED = 4;

export function targetOf(code: string): Target {
  return { code, name: new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code };
}

export async function isMarian(model: Pick<InstalledModel, 'folder'>): Promise<boolean> {
  return (await readModelJson(model, 'config.json')).model_type === 'marian';
}

/** The codes of the languages that a model translates English into. */
export async function languagesOf(model: Omit<InstalledModel, 'derivedFolder'>) {
  return (await isMarian(model)) ? marianLanguages(model) : T5_LANGUAGES;
}

/** Why a model cannot serve, if that is known. */
export function whyNotInto(
  target: Target,
  { name, languages }: { name: string; languages?: readonly string[] },
): string | undefined {
  if (!languages || languages.includes(target.code)) return undefined;
  if (languages.length === 0 || languages.length > MOST_NAMED) {
    return `The model ${name} does not translate English into ${target.name}.`;
  }
  const list = new Intl.ListFormat('en').format(languages.map((code) => targetOf(code).name));
  return `The model ${name} translates into ${list}, not ${target.name}.`;
}
