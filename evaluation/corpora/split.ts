import { hashOf } from './seeded';

export type Part = 'train' | 'dev' | 'test';

/**
 * The one split that all models and rules share: 60% to train on, 10% to tune on and 30% to
 * report. It depends on nothing but the group's name.
 */
export function partOf(group: string): Part {
  const bucket = hashOf(group) % 10;
  if (bucket < 6) return 'train';
  return bucket === 6 ? 'dev' : 'test';
}
