import type { GenderTag } from '../formats/segment';
import type { Gender, Verdict } from '../gender';
import type { Span } from '../text/span';
import type { Mention } from './mention';

/** A span of one segment's text. */
export interface Place extends Span {
  /** Index into the document's segments. */
  segment: number;
}

export interface Evidence {
  kind:
    | 'tag'
    | 'decision'
    | 'noun'
    | 'title'
    | 'name'
    | 'apposition'
    | 'predicate'
    | 'reflexive'
    | 'pronoun'
    | 'note';
  gender: Gender | 'both';
  /** The words that show it. A stored decision, a note and a speaker's label have none. */
  place?: Place;
  /** One plain sentence for the user. */
  explanation: string;
  /** From 0 to 1. */
  confidence: number;
}

export interface Reading {
  gender: Verdict;
  /** False for a likely reading, which is never written into the source unasked. */
  sure: boolean;
  confidence: number;
  /** Strongest first; empty when the gender is ambiguous. */
  evidence: Evidence[];
}

/** A mention with its verdict: that of its person, unless its own tag says otherwise. */
export interface MarkedMention extends Mention, Place, Reading {
  /** Index into `Analysis.people`. */
  person: number;
  tag?: GenderTag;
  /** Nobody in particular: "users can…". */
  generic: boolean;
  /** Whether the translation changes with this mention's gender. */
  showsInTarget: boolean;
}

export interface Person extends Reading {
  /** The fullest name, or else the first noun. */
  label: string;
  mentions: MarkedMention[];
}

/** Somebody whom the file names as saying some of its segments. */
export interface Speaker extends Reading {
  /** Their labels. There are several only where the user joined them. */
  names: string[];
  /** Indexes into the document's segments. */
  segments: number[];
  /** Index into `Analysis.people`, if the text also speaks of them. */
  person?: number;
}

/** A tag that goes against the text, or against another tag on the same person. */
export interface TagConflict {
  mention: MarkedMention;
  against: Evidence;
  message: string;
}

export interface Analysis {
  /** In document order. Pronouns are evidence, not mentions. */
  mentions: MarkedMention[];
  people: Person[];
  speakers: Speaker[];
  conflicts: TagConflict[];
}

/** Whether the gender is the user's word, by a tag or a decision. */
export function isChosen({ sure, evidence }: Reading): boolean {
  return sure && evidence.some(({ kind }) => kind === 'tag' || kind === 'decision');
}

/** Whether the user should be asked about this mention. */
export function isOpenQuestion(mention: MarkedMention): boolean {
  return !mention.sure && !mention.generic && mention.showsInTarget;
}
