import type { Gender } from '../../gender';
import { wordSet } from '../../text/word-set';

const PEOPLE = wordSet(`actor admin administrator agent assignee attendee author buyer caller client
  colleague commenter contact contributor creator customer doctor driver editor employee follower
  friend guest host invitee inviter manager member moderator organiser organizer owner participant
  partner patient person player receiver recipient requester reviewer seller sender sharer speaker
  student teacher teammate uploader user viewer who`);
const NAMES = wordSet(
  `name username nickname nick firstname lastname fullname displayname surname`,
);
const KINDS_OF_NAME = wordSet('first last full display given family nick real short other their');

/** "inviterName" for `{inviterName}`, `{{- inviterName}}`, `%(inviterName)s` or `$inviterName$`. */
export function nameOfPlaceholder(display: string): string | undefined {
  return /^(?:[$%#]?\{+[-\s]*|%[(<]|\$(?!t\())([A-Za-z_][\w.]*)/.exec(display)?.[1];
}

/** Whether its name says that a placeholder may hold a person: `{name}`, but not `{fileName}`. */
export function mayBePerson(display: string): boolean {
  const words = (nameOfPlaceholder(display) ?? '')
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
  const last = words.pop() ?? '';
  if (PEOPLE.has(last)) return true;
  const owner = words.findLast((word) => !KINDS_OF_NAME.has(word));
  return NAMES.has(last) && (owner === undefined || PEOPLE.has(owner) || last !== 'name');
}

/** The gender that a `select` branch or an i18next context stands for. */
export function genderOfSelector(selector: string): Gender | undefined {
  if (/^(?:female|feminine|woman)$/i.test(selector)) return 'feminine';
  return /^(?:male|masculine|man)$/i.test(selector) ? 'masculine' : undefined;
}
