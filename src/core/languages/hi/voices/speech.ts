import type { Clause } from '../grammar/clauses';
import { ERGATIVES } from '../grammar/closed';
import { bareNominals } from '../grammar/nominals';
import { isIn } from '../grammar/words';
import { keySet } from '../spelling';
import { nominativeOf, obliqueOf } from './pronouns';

const SAYING = keySet('कह बोल पूछ लिख बता चिल्ला');

/** "उसने कहा, मैं आऊँगा": speech can be quoted with no marks. */
export function opensSpeech(report: Clause | undefined, clause: Clause): boolean {
  if (!report || !clause.isSetOff || clause.opener || !SAYING.has(report.verb.main.stem))
    return false;
  if (clause.words[0]?.before?.key.startsWith('”')) return false;
  const { words, verb } = report;
  if (verb.main.form !== 'perfective' || verb.agreeing.length > 1) return false;
  const doer = words.find((word) => isIn(ERGATIVES, word));
  if (doer) return !obliqueOf(doer.key === 'ने' && doer.before ? doer.before : doer);
  return verb.main.stem === 'बोल' && !words.some(nominativeOf) && bareNominals(report).length > 0;
}
