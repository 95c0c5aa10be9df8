import { wordSet } from '../../../text/word-set';
import { keyAt, type Sentence } from '../grammar/sentence';

/** Object pronouns that stand right before their verb. */
const PROCLITICS = wordSet('mă te vă ne îl o îi le îmi îți își mi ți i ni vi li se');

export const SUBORDINATORS = wordSet(`dacă când că ce care cum unde cât câte câți cine cui deoarece
  fiindcă deși întrucât încât până oricând oriunde orice oricum căci`);

/** Words after which a main clause can start. */
const CLAUSE_STARTERS = wordSet(`și sau ori dar iar însă apoi atunci acum deci așadar doar simplu
  întâi rog rugăm întotdeauna niciodată mereu aici astăzi azi`);

export function opensClause({ tokens }: Sentence, at: number): boolean {
  const before = tokens[at - 1];
  return !before?.isWord || CLAUSE_STARTERS.has(before.key);
}

export function opensSentence({ tokens }: Sentence, at: number): boolean {
  return tokens.findIndex(({ isWord }) => isWord) === at;
}

export function isProclitic(key: string): boolean {
  return (
    PROCLITICS.has(key) || /^(?:să|s|n|nu|că|ce|mi|ți|i|ni|vi|li|v)-(?:mi|ți|i|l|o|și)$/.test(key)
  );
}

/** The first token of the verb's group: "nu", its pronouns, "mai". */
export function groupStart(sentence: Sentence, verb: number): number {
  let at = verb;
  const belongs = (key: string) => isProclitic(key) || key === 'nu' || key === 'mai';
  while (at > verb - 4 && belongs(keyAt(sentence, at - 1))) at--;
  return at;
}

/** Whether a conjunction or a relative governs this token, with no punctuation between them. */
export function isSubordinate(sentence: Sentence, at: number): boolean {
  for (let before = at; sentence.tokens[before]?.isWord; before--) {
    const [key = ''] = keyAt(sentence, before).split('-');
    if (before < at && /^(?:apoi|atunci|rog|rugăm)$/.test(key)) return false;
    if (key === 'să' || key === 's' || SUBORDINATORS.has(key)) return true;
  }
  return false;
}
