import type { Discourse } from '../references';
import type { Syntax } from '../syntax/phrase';
import { linkAppositions } from './appositions';
import type { Link, LocalLink } from './link';
import { linkParticipants } from './participants';
import { linkPredicates } from './predicates';
import { linkReflexives } from './reflexives';

const LOCAL_RULES = [linkAppositions, linkPredicates, linkReflexives, linkParticipants];
const known = new WeakMap<Syntax, LocalLink[]>();

/** The links that the grammar of each segment gives. */
export function linkByGrammar({ passages }: Discourse): Link[] {
  return passages.flatMap(({ syntax, references }) => {
    const local = known.get(syntax) ?? LOCAL_RULES.flatMap((rule) => rule(syntax));
    known.set(syntax, local);
    return local.flatMap(({ kind, confidence, ...ends }) => {
      const [from, to] = [references.get(ends.from), references.get(ends.to)];
      return from && to ? [{ from, to, kind, confidence }] : [];
    });
  });
}
