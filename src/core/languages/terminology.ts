import type { Language } from '.';
import type { ReadResource } from '../resources';

export const terminologyOf: (language: Language, read?: ReadResource) => Language['terminology'] = (
  language,
) => language.terminology;
