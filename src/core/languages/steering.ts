import type { Language } from '.';
import type { ReadResource } from '../resources';

export const steeringOf: (language: Language, read?: ReadResource) => Language['steering'] = (
  language,
) => language.steering;
