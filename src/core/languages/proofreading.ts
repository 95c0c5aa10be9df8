import type { Language } from '.';
import type { ReadResource } from '../resources';

export const proofreaderOf: (language: Language, read?: ReadResource) => Language['proofreader'] = (
  language,
) => language.proofreader;
