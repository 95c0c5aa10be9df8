import { wordSet } from '../../text/word-set';
import type { Token } from '../mention';
import type { Clause } from './phrase';
import { BE } from './words';

const MODALS = wordSet(
  "can cannot could may might must shall should will would 'll 'd ca wo ought",
);
const AUXILIARIES = new Set([...BE, ...MODALS, ...wordSet("have has had having 've do does did")]);
const NEGATIONS = wordSet("not n't never cannot hardly");
const IRREGULAR_PAST = wordSet(
  `was were had did said told went came saw met took gave got made knew thought found left felt
   became began brought kept held wrote stood heard meant ran paid sat spoke led grew lost fell sent
   built understood drew broke spent rose drove bought wore chose won taught caught sold fought threw
   ate drank sang slept woke flew forgot hid rode shook stole swam struck lent fed sought`,
);
const LONGEST_GROUP = 8;

/** Reads the verb group that starts at a token, if one does. */
export function readVerbGroup(
  tokens: readonly Token[],
  first: number,
  inPhrase: (token: number) => boolean,
) {
  const verbs: string[] = [];
  let lastToken = first;
  let negated = NEGATIONS.has(tokens[first - 1]?.normal ?? '');
  for (let at = first, token; at < first + LONGEST_GROUP && (token = tokens[at]); at++) {
    if (inPhrase(at) || token.sentence !== tokens[first]?.sentence) break;
    const previous = verbs.at(-1);
    const continues = previous === undefined || AUXILIARIES.has(previous);
    if (continues && isVerb(token)) {
      verbs.push(token.normal);
      lastToken = at;
    } else if (previous === undefined || !continues) break;
    else if (NEGATIONS.has(token.normal))
      negated ||= !/^(?:only|just)$/.test(tokens[at + 1]?.normal ?? '');
    else if (token.pos !== 'ADV') break;
  }
  const verb = verbs.at(-1);
  if (verb === undefined) return undefined;
  const afterBe = BE.has(verbs.at(-2) ?? '') && !BE.has(verb);
  const clause: Clause = {
    firstToken: first,
    lastToken,
    verb,
    tense: tenseOf(verbs, tokens[first - 1]?.normal, tokens[lastToken + 1]?.normal),
    passive: afterBe && !verb.endsWith('ing'),
    progressive: afterBe && verb.endsWith('ing'),
    negated,
    conditional: false,
    subject: undefined,
    guessed: false,
    complements: [],
  };
  return clause;
}

export function isFinite({ tense }: Clause): boolean {
  return tense === 'past' || tense === 'present' || tense === 'modal';
}

export function isVerb({ pos, normal }: Token): boolean {
  return pos === 'VERB' || pos === 'AUX' || (BE.has(normal) && normal !== "'s");
}

function tenseOf([first = '', ...others]: string[], before = '', after = ''): Clause['tense'] {
  if (before === 'to') return 'infinitive';
  if (MODALS.has(first)) return 'modal';
  if (/[aeiouy].*ing$/.test(first)) return 'participle';
  if (others.length === 0 && after === 'by' && !AUXILIARIES.has(first)) return 'participle';
  const perfect = /^(?:has|have|'ve)$/.test(first) && others.length > 0;
  return perfect || IRREGULAR_PAST.has(first) || /[^e]ed$/.test(first) ? 'past' : 'present';
}
