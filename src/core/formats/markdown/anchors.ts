import { flatten } from '../../text/flatten';
import type { RichText } from '../../text/rich-text';
import { sliceSpan, type Replacement, type Span } from '../../text/span';

/** A heading's anchor is made from its words, so links to it must follow its translation. */
export function retargetAnchors(
  file: string,
  headings: readonly { title: string; target?: RichText }[],
  fragments: readonly Span[],
): Replacement[] {
  const [before, after] = [createSlugger(), createSlugger()];
  const slugs = new Map(
    headings.map(({ title, target }) => [before(title), after(target ? shownText(target) : title)]),
  );
  const explicitIds = new Set(file.match(/(?<=\s(?:id|name)=["']|\{#)[\w-]+/g));
  return fragments.flatMap((span) => {
    const old = decoded(sliceSpan(file, span));
    const slug = slugs.get(old.toLowerCase());
    return slug && slug !== old.toLowerCase() && !explicitIds.has(old)
      ? [{ ...span, text: slug }]
      : [];
  });
}

function shownText(target: RichText): string {
  return flatten(target)
    .map((part) => {
      if (part.kind === 'text') return part.text;
      return part.kind === 'atom' && !/^\[?!\[/.test(part.atom.source) ? part.atom.display : '';
    })
    .join('');
}

/** Makes anchors as GitHub and VS Code do. */
function createSlugger(): (title: string) => string {
  const seen = new Map<string, number>();
  return (title) => {
    const slug = title
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-');
    const earlier = seen.get(slug) ?? 0;
    seen.set(slug, earlier + 1);
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  };
}

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
