import { readLines } from './files';

/** An English sentence is its own group, so that all its translations stay on one side. */
export interface ParallelSentence {
  group: string;
  english: string;
  romanian: string;
}

export function readTatoeba(dataFolder: string): ParallelSentence[] {
  return ['v2021-08-07', 'older'].flatMap((release) => {
    const name = `tatoeba/eng-ron/tatoeba-${release}`;
    return readAligned(dataFolder, `${name}.eng`, `${name}.ron`);
  });
}

export function readFlores(dataFolder: string): ParallelSentence[] {
  return readAligned(dataFolder, 'flores/eng.dev', 'flores/ron.dev');
}

/** First-person sentences, in English only. */
export function readGest(dataFolder: string): string[] {
  return readLines(dataFolder, 'gest', 'gest_1.1.csv')
    .slice(1)
    .map((line) => line.replace(/^"?(.*?)"?,\d+$/, '$1'));
}

function readAligned(dataFolder: string, source: string, target: string): ParallelSentence[] {
  const translations = readLines(dataFolder, target);
  return readLines(dataFolder, source).map((english, index) => ({
    group: english,
    english,
    romanian: translations[index] ?? '',
  }));
}
