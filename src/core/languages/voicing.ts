import type { Language } from '.';
import type { ReadResource } from '../resources';

export const voicingOf: (language: Language, read?: ReadResource) => Language['voicing'] = (
  language,
) => language.voicing;
