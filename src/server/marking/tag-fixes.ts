import type { TagRepair } from '../../core/formats/segment';
import { removeTag, tagPlaces, touchesBrokenTag } from '../../core/formats/tag-edits';
import { CHOICES } from '../../core/formats/tags/tokens';
import type { GenderChoice } from '../../core/gender';
import type { MarkedMention } from '../../core/people/analysis';
import type { Snapshot } from '../snapshot';

export interface TagFix extends TagRepair {
  isPreferred?: boolean;
}

/** The ways to tag, retag or untag a mention. What the text suggests comes first. */
export function tagFixes(snapshot: Snapshot, mention: MarkedMention): TagFix[] {
  const { source, analysis } = snapshot;
  const { tag, text } = mention;
  const conflict = analysis.conflicts.find((each) => each.mention === mention);
  const suggested = conflict?.against.gender ?? (tag ? undefined : mention.gender);
  const choices = CHOICES.toSorted((a, b) => Number(b === suggested) - Number(a === suggested));
  const describe = (choice: GenderChoice) => describeChoiceFor(snapshot, mention, choice);
  const tagAll = (mentions: MarkedMention[], choice: GenderChoice) =>
    tagPlaces(
      source,
      mentions.map(({ segment, start, end }) => ({ segment, start, end, choice })),
    );

  const here = choices.map((choice) => ({
    title: tag ? `Change “${text}” to ${describe(choice)}` : `Tag “${text}” as ${describe(choice)}`,
    edits: tagAll([mention], choice),
    isPreferred: choice === suggested,
  }));
  const all = (analysis.people[mention.person]?.mentions ?? []).filter(
    (each) => !touchesBrokenTag(source, each),
  );
  const everywhere = (all.length > 1 ? choices : []).map((choice) => ({
    title: `Tag all ${all.length} mentions of this person as ${describe(choice)}`,
    edits: tagAll(all, choice),
  }));
  const removal = tag ? [{ title: 'Remove the tag', edits: removeTag(tag) }] : [];
  return [...here, ...removal, ...everywhere].filter(({ edits }) => edits.length > 0);
}

export function describeChoiceFor(
  { language }: Snapshot,
  mention: MarkedMention,
  choice: GenderChoice,
): string {
  if (choice === 'both') return 'both forms';
  const forms = language.formsOf(mention);
  return forms && forms.feminine !== forms.masculine ? `${choice} (${forms[choice]})` : choice;
}
