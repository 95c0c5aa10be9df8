import { memoise } from '../collections';
import type { Discourse } from '../references';
import type { Syntax } from '../syntax/phrase';
import { linkAppositions } from './appositions';
import type { Link } from './link';
import { linkParticipants } from './participants';
import { linkPredicates } from './predicates';
import { linkReflexives } from './reflexives';

const LOCAL_RULES = [linkAppositions, linkPredicates, linkReflexives, linkParticipants];
const localLinks = memoise((syntax: Syntax) => LOCAL_RULES.flatMap((rule) => rule(syntax)));

/** The links that the grammar of each segment gives. */
export function linkByGrammar({ passages }: Discourse): Link[] {
  return passages.flatMap(({ syntax, references }) =>
    localLinks(syntax).flatMap((link) => {
      const [from, to] = [references.get(link.from), references.get(link.to)];
      return from && to ? { from, to, kind: link.kind, confidence: link.confidence } : [];
    }),
  );
}
