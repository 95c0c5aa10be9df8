import { readGum } from '../../evaluation/corpora/gum';
import { textsOf } from '../../evaluation/selection';
import { requireData } from './group';

/** The Wikinews articles in the test part of GUM. */
export function readNews(dataFolder: string): string[] {
  requireData(dataFolder, 'gum');
  return textsOf(readGum(dataFolder), { dataFolder, part: 'test' })
    .filter(({ group }) => group.includes('_news_'))
    .map(({ text }) => text);
}
