import { ATOM } from '../../text/rich-text';
import { wordSet } from '../../text/word-set';
import type { Mention, Selection, Token } from '../mention';

const NOMINAL = wordSet('NOUN PROPN NUM');
const JOINERS = wordSet('- / –');
const POSSESSIVE_ENDINGS = wordSet("'s '");

/** Says what part each token can play in a noun phrase. All questions take a token's index. */
export class Nominals {
  readonly tokens: readonly Token[];
  private readonly mentions: ReadonlyMap<number, Mention>;
  private readonly doubtfulEnds: ReadonlySet<number>;
  private readonly titleStarts: ReadonlySet<number | undefined>;

  constructor({ tokens, mentions, doubtful }: Selection) {
    this.tokens = tokens;
    this.mentions = new Map(mentions.map((each) => [each.firstToken, each]));
    this.doubtfulEnds = new Set(doubtful.map((each) => each.lastToken));
    this.titleStarts = new Set(mentions.map((each) => each.title?.start));
  }

  word(at: number): string {
    return this.tokens[at]?.normal ?? '';
  }

  pos(at: number): string {
    return this.mentions.has(at) ? 'NOUN' : (this.tokens[at]?.pos ?? '');
  }

  mentionFrom(at: number): Mention | undefined {
    return this.mentions.get(at);
  }

  isDoubtful(at: number): boolean {
    return this.doubtfulEnds.has(at);
  }

  isTitle(at: number): boolean {
    return !this.mentions.has(at) && this.titleStarts.has(this.tokens[at]?.start ?? -1);
  }

  startsName(at: number): boolean {
    return this.mentions.get(at)?.kind === 'name' || this.isTitle(at);
  }

  /** The mark in "singer/writer". */
  isJoiner(at: number): boolean {
    const glued = (next: number) => this.tokens[next - 1]?.end === this.tokens[next]?.start;
    return JOINERS.has(this.word(at)) && glued(at) && glued(at + 1);
  }

  isHead(at: number): boolean {
    return this.mentions.has(at) || (this.isNominal(at) && !this.isJoiner(at + 1));
  }

  /** Participles and adverbs count only once the phrase has begun. */
  isModifier(at: number, begun: boolean): boolean {
    const [pos, next] = [this.pos(at), this.pos(at + 1)];
    if (pos === 'ADJ' || [at - 1, at, at + 1].some((each) => this.isJoiner(each))) return true;
    if (this.word(at) === ',' || pos === 'CCONJ') {
      return begun && this.pos(at - 1) === 'ADJ' && next === 'ADJ';
    }
    if (!begun) return false;
    if (pos === 'ADV') return next === 'ADJ' || next === 'VERB';
    return pos === 'VERB' && !this.isNominal(at - 1) && (this.isNominal(at + 1) || next === 'ADJ');
  }

  /** Whether a phrase goes on after this mention: "teacher Maria Pop", "woman doctor". */
  leadsOn({ kind, number, lastToken }: Mention): boolean {
    const next = lastToken + 1;
    if (kind === 'name' || kind === 'participant') return false;
    if (this.isJoiner(next) || this.startsName(next)) return true;
    return number === 'singular' && this.mentions.get(next)?.kind === 'noun';
  }

  isPossessiveEnding(at: number, owner: Mention | undefined): boolean {
    return POSSESSIVE_ENDINGS.has(this.word(at)) && (owner?.possessive ?? this.pos(at) === 'PART');
  }

  private isNominal(at: number): boolean {
    return NOMINAL.has(this.pos(at)) || this.word(at) === ATOM;
  }
}
