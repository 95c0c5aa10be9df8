import { wordSet } from '../../text/word-set';
import { only } from '../collections';
import type { Token } from '../mention';
import { chainOf, isPerson, type Clause, type Phrase } from './phrase';
import { isFinite, isVerb, readVerbGroup } from './verb-groups';
import { BE, COORDINATORS, RELATIVES, SUBORDINATORS, verbForms } from './words';

const CONDITIONS = wordSet('if when whenever unless once whether until');
const BOUNDARIES = /^[;:"“”„«»?!]$/;
/** In "she asked him to stay" it is the object who stays. */
const OBJECT_CONTROL = verbForms(
  `ask tell want need encourage persuade convince urge force allow invite order expect advise help
   teach inspire enable require instruct remind hire train appoint choose get cause like warn`,
  'told taught chose got begged permitted',
);
const LOOK_BACK = 12;

interface Layout {
  tokens: readonly Token[];
  startingAt: ReadonlyMap<number, Phrase>;
  endingAt: ReadonlyMap<number, Phrase>;
}

/** Finds the verbs, and gives each phrase its role and its clause. */
export function findClauses(layout: Layout): Clause[] {
  const { tokens, startingAt } = layout;
  const clauses: Clause[] = [];
  let reader = new SentenceReader(layout);
  for (let at = 0, token; (token = tokens[at]); at++) {
    if (token.sentence !== tokens[at - 1]?.sentence) reader = new SentenceReader(layout);
    const phrase = startingAt.get(at);
    const clause = phrase ? undefined : readVerbGroup(tokens, at, (next) => startingAt.has(next));
    if (phrase) reader.addPhrase(phrase);
    else if (clause) clauses.push(reader.addClause(clause));
    else reader.addWord(token, at);
    at = (phrase ?? clause)?.lastToken ?? at;
  }
  return clauses;
}

class SentenceReader {
  /** Phrases that may still turn out to be the subject of a verb, the innermost last. */
  private waiting: Phrase[] = [];
  private lastObject?: Phrase;
  private current?: Clause;
  private recent: Clause[] = [];
  /** Participles that open the sentence and take the subject of the verb to come. */
  private opening: Clause[] = [];
  private conditional = false;

  constructor(private readonly layout: Layout) {}

  addWord({ normal, pos }: Token, at: number): void {
    if (BOUNDARIES.test(normal) && this.endsClause(normal, at)) {
      this.waiting = [];
      this.lastObject = undefined;
      this.current = undefined;
    }
    if (CONDITIONS.has(normal)) this.conditional = true;
    if (SUBORDINATORS.has(normal) && pos !== 'ADP' && normal !== 'as') this.current = undefined;
  }

  addPhrase(phrase: Phrase): void {
    const { tokens, endingAt } = this.layout;
    const before = tokens[phrase.firstToken - 1];
    if (this.current) {
      phrase.clause = this.current;
      if (this.current.complements.length < LOOK_BACK) this.current.complements.push(phrase);
    }
    if (before && before.sentence === phrase.sentence && this.governs(before, phrase)) {
      const follows = endingAt.get(phrase.firstToken - 2);
      Object.assign(phrase, { role: 'oblique', preposition: before.normal, follows });
      if (follows) follows.complement = phrase;
    } else if (this.current && !this.opensClause(phrase)) {
      if (phrase.role === 'loose') phrase.role = 'object';
      this.lastObject = phrase;
    } else if (!this.isAside(phrase)) {
      this.waiting = [...this.waiting.slice(-LOOK_BACK), phrase];
    }
  }

  addClause(clause: Clause): Clause {
    const before = this.wordBefore(clause.firstToken);
    if (isFinite(clause)) this.findSubject(clause, before);
    else this.findController(clause);
    clause.conditional = this.conditional;
    if (isFinite(clause)) {
      this.conditional = false;
      for (const opening of this.opening.splice(0)) opening.subject = clause.subject;
      this.recent = [...this.recent.slice(-LOOK_BACK), clause];
    }
    this.current = clause;
    this.lastObject = undefined;
    return clause;
  }

  private findSubject(clause: Clause, before: number): void {
    const word = this.layout.tokens[before]?.normal ?? '';
    if (RELATIVES.has(word)) return this.findRelativeHead(clause, before);
    const shares = COORDINATORS.has(word) || (word === ',' && this.waiting.length === 0);
    if (shares && this.recent.length > 0) {
      clause.subject = this.recent.at(-1)?.subject;
      clause.guessed = !only(this.recent.map(({ subject }) => subject));
      return;
    }
    const adjacent = this.layout.endingAt.get(before);
    const pronoun = adjacent?.pronoun?.cases[0] === 'subject' && adjacent.role !== 'oblique';
    const subject = (pronoun ? adjacent : this.waiting.at(-1)) ?? this.lastObject;
    // Only a person goes on waiting: "last year" is no subject of a later verb.
    this.waiting = this.waiting.filter((each) => each !== subject && isPerson(each));
    if (!subject) return this.findInvertedSubject(clause);
    if (subject.pronoun && subject.pronoun.cases[0] !== 'subject') {
      // "Saw her leave"
      Object.assign(clause, { subject, tense: 'infinitive' });
      return;
    }
    if (subject.clause?.complements.at(-1) === subject) subject.clause.complements.pop();
    Object.assign(subject, { role: 'subject', clause });
    clause.subject = subject;
  }

  private findInvertedSubject(clause: Clause): void {
    const next = this.layout.startingAt.get(clause.lastToken + 1);
    const question = BE.has(clause.verb) && clause.verb !== 'be';
    if (question && next && this.layout.startingAt.has(next.lastToken + 1)) clause.subject = next;
    else if (clause.tense === 'present' && !clause.verb.endsWith('s')) clause.tense = 'imperative';
    else if (clause.tense === 'past' && this.recent.length === 0 && !this.current) {
      // "Born in Iași, she…"
      Object.assign(clause, { tense: 'participle', passive: true });
      this.opening.push(clause);
    }
  }

  private findRelativeHead(clause: Clause, relative: number): void {
    const { tokens, endingAt } = this.layout;
    const head = endingAt.get(relative - (tokens[relative - 1]?.normal === ',' ? 2 : 1));
    const people = head && tokens[relative]?.normal === 'who' ? chainOf(head).filter(isPerson) : [];
    clause.subject = people[0] ?? head;
    clause.guessed = people.length > 1 || (people.length === 1 && people[0] !== head);
  }

  private findController(clause: Clause): void {
    const governing = this.current ?? this.recent.at(-1);
    const before = clause.firstToken - (clause.tense === 'infinitive' ? 2 : 1);
    const adjacent = this.layout.endingAt.get(before);
    const object = this.current?.complements.find(isPerson);
    if (adjacent && isPerson(adjacent) && (clause.tense === 'participle' || !governing)) {
      clause.subject = adjacent;
    } else if (!governing) {
      clause.subject = this.waiting.at(-1);
      if (!clause.subject) this.opening.push(clause);
    } else if (object && clause.tense === 'infinitive' && OBJECT_CONTROL.has(governing.verb)) {
      clause.subject = object;
      clause.guessed = object !== adjacent;
    } else {
      clause.subject = governing.subject;
      clause.guessed = governing.guessed || object !== undefined;
    }
  }

  /** "After" is a preposition in "after the doctor", and none in "after the doctor left". */
  private governs({ pos, normal }: Token, phrase: Phrase): boolean {
    // "Her job as a translator is hard."
    const inSubject = !this.current && this.layout.endingAt.has(phrase.firstToken - 2);
    if (normal === 'as' && inSubject) return true;
    if (SUBORDINATORS.has(normal)) {
      return /^(?:as|after|before|since|until)$/.test(normal) && !this.precedesVerb(phrase);
    }
    return (
      pos === 'ADP' || normal === 'to' || (normal === 'like' && pos !== 'VERB') || normal === 'than'
    );
  }

  private opensClause(phrase: Phrase): boolean {
    const before = this.layout.tokens[this.wordBefore(phrase.firstToken)]?.normal ?? '';
    if (before === ',' && (this.recent.length === 0 || this.recent.at(-1)?.conditional))
      return true;
    const joined = before === ',' || COORDINATORS.has(before) || SUBORDINATORS.has(before);
    return joined && this.precedesVerb(phrase);
  }

  /** "A doctor" in "my sister, a doctor, came". */
  private isAside(phrase: Phrase): boolean {
    const { tokens } = this.layout;
    const before = tokens[phrase.firstToken - 1]?.normal ?? '';
    if (before === '(') return true;
    const set = /^(?:[,—–]|and)$/.test(before) && isPerson(this.waiting.at(-1));
    return set && !this.precedesVerb(phrase);
  }

  private precedesVerb(phrase: Phrase): boolean {
    const { tokens, startingAt } = this.layout;
    let at = phrase.lastToken + 1;
    for (let step = 0; step < LOOK_BACK; step++) {
      const inner = tokens[at]?.normal === 'of' ? startingAt.get(at + 1) : undefined;
      if (inner) at = inner.lastToken + 1;
      else if (tokens[at]?.pos === 'ADV') at++;
    }
    const token = tokens[at];
    if (token?.sentence !== phrase.sentence || startingAt.has(at) || !isVerb(token)) return false;
    const group = readVerbGroup(tokens, at, (next) => startingAt.has(next));
    return group !== undefined && isFinite(group);
  }

  /** Marks around a title or a nickname end no clause; those around speech do. */
  private endsClause(mark: string, at: number): boolean {
    const near = [this.layout.tokens[at - 1], this.layout.tokens[at + 1]];
    return /[;:?!]/.test(mark) || near.some((token) => /^[,.:?!…]/.test(token?.normal ?? ''));
  }

  private wordBefore(token: number): number {
    const { tokens } = this.layout;
    let at = token - 1;
    while (token - at < LOOK_BACK && tokens[at]?.pos === 'ADV' && tokens[at]?.normal !== 'then')
      at--;
    return tokens[at]?.normal === 'then' && this.layout.endingAt.has(at - 1) ? at - 1 : at;
  }
}
