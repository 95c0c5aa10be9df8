import { checkSize } from '../limits';
import type { Format, SourceDocument } from '../segment';

/**
 * A catalogue's segments depend on the target language's plurals. One that is written for another
 * language than it was read for is read again; its ids stay the same.
 */
export function catalogueParser(
  read: (content: string, language?: string) => SourceDocument,
): Format['parse'] {
  return (content, { language } = {}) => {
    checkSize(content.length);
    const document = read(content, language);
    const documentFor = (other?: string) => (other === language ? document : read(content, other));
    return {
      ...document,
      write: (targets, options) => documentFor(options?.language).write(targets, options),
      review: (targets, options) => documentFor(options?.language).review?.(targets, options) ?? [],
    };
  };
}
