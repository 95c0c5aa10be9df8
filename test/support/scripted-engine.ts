import type { Engine, EngineOutput, WordLink } from '../../src/core/translation/engine';

/**
 * Answers by English text, or by `beam: TEXT` for a beam search. In an answer, `mașina{car}` links
 * a word to its source, and a final `∞` means that decoding did not finish.
 */
export type Script = Record<string, string> | ((text: string) => string);

export interface ScriptedEngine extends Engine {
  /** The texts of each call. */
  calls: string[][];
}

/** Text that is not in the script comes back as it is, like a model that failed to translate. */
export function scriptedEngine(script: Script): ScriptedEngine {
  const calls: string[][] = [];
  const answer = (text: string, beam: number) =>
    typeof script === 'function'
      ? script(text)
      : ((beam > 1 ? script[`beam: ${text}`] : undefined) ?? script[text] ?? text);
  return {
    calls,
    canRead: (character) => /[ -;=-[\]_a-z|éîâășț–—€•]/.test(character),
    translate(requests, { beam = 1 } = {}) {
      calls.push(requests.map(({ text }) => text));
      return Promise.resolve(requests.map(({ text }) => toOutput(text, answer(text, beam))));
    },
  };
}

function toOutput(source: string, answer: string): EngineOutput {
  const links: WordLink[] = [];
  let removed = 0;
  const text = answer.replace(
    /(\p{L}+)\{(\w+)\}/gu,
    (all, word: string, from: string, at: number) => {
      const start = source.search(new RegExp(`\\b${from}\\b`));
      if (start < 0) throw new Error(`"${from}" is not in "${source}".`);
      const target = { start: at - removed, end: at - removed + word.length };
      links.push({ source: { start, end: start + from.length }, target, weight: 0.8 });
      removed += all.length - word.length;
      return word;
    },
  );
  return { text: text.replace(/∞$/, ''), finished: !text.endsWith('∞'), score: -0.2, links };
}
