import type { ModelInput, ModelOutput } from '../../src/core/people/classifier/model';

export interface Script {
  /** Logits by word; of any other word the model has no opinion. */
  person?: Record<string, number>;
  /** Logits by pair, such as "_ nurse", where "_" is the first pronoun and "__" the second. */
  links?: Record<string, number>;
}

export function answer(
  { person = {}, links = {} }: Script,
  { pieces, heads }: ModelInput,
): ModelOutput {
  let pronouns = '';
  const words = heads.map((head) => pieces[head]?.trim() ?? (pronouns += '_'));
  return {
    person: words.map((word) => person[word] ?? 0),
    links: words.map((a) => words.map((b) => links[`${a} ${b}`] ?? -12)),
  };
}
