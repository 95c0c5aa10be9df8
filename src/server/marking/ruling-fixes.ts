import { Command } from 'vscode-languageserver';
import type { MarkedMention } from '../../core/people/analysis';
import type { Span } from '../../core/text/span';
import { meets, type Snapshot } from '../snapshot';
import { DECISION_COMMANDS, isForgettable, type Remembered } from './decision-commands';

/** The client's command, because only the client can write settings. */
const REMEMBER_TERM = 'genus.rememberTerm';
const RULINGS = [
  { ruling: 'not-a-person', setting: 'notPeople', words: 'is not a person' },
  { ruling: 'generic', setting: 'genericTerms', words: 'is nobody in particular' },
] as const;
const LONGEST_WORD = 60;

/** The ways to say that a mention needs no gender. */
export function rulingFixes({ text }: Snapshot, mention: MarkedMention): Command[] {
  if (mention.tag) return [];
  const { uri, version } = text;
  const { lemma: term, segment, start, end } = mention;
  const canBeGeneric = mention.kind === 'noun' && !mention.generic && !mention.sure;
  return RULINGS.filter(({ ruling }) => ruling !== 'generic' || canBeGeneric).flatMap(
    ({ ruling, setting, words }) => {
      const title = `“${mention.text}” ${words}`;
      const inDocument: Remembered = { uri, term, ruling };
      const here: Remembered = { ...inDocument, only: { version, segment, start, end } };
      return [
        Command.create(`${title} here`, DECISION_COMMANDS.remember, here),
        Command.create(`${title} in this document`, DECISION_COMMANDS.remember, inDocument),
        Command.create(`${title} in this workspace`, REMEMBER_TERM, { uri, setting, term }),
      ];
    },
  );
}

/** A decision is no edit that could be undone, so the word that it is about offers the way back. */
export function forgettingFixes({ text, source, stored }: Snapshot, span: Span): Command[] {
  if (!source.segments.some(({ range }) => meets(range, span))) return [];
  const { start } = span;
  const before = source.content.slice(Math.max(0, start - LONGEST_WORD), start);
  const after = source.content.slice(start, start + LONGEST_WORD);
  const word = `${/\p{L}*$/u.exec(before)?.[0]}${/^\p{L}*/u.exec(after)?.[0]}`.toLowerCase();
  const isAbout = (words: string) =>
    words
      .toLowerCase()
      .split(/[ -]/)
      .some((each) => [each, `${each}s`, `${each}es`, each.replace(/y$/, 'ies')].includes(word));
  const terms = stored.decisions
    .filter(isForgettable)
    .filter(({ term, anchor }) => word && isAbout(`${term} ${anchor?.words ?? term}`))
    .map(({ term }) => term);
  return Array.from(new Set(terms), (term) =>
    Command.create(
      `Forget what was decided about “${term}” in this document`,
      DECISION_COMMANDS.forget,
      {
        uri: text.uri,
        term,
      },
    ),
  );
}
