import type { PluralForm, Plurals } from '../../languages/plurals';
import type { Branch, Choice } from './tree';

export interface TargetBranch extends Branch {
  form?: PluralForm;
}

/** A choice's branches, with those that the target language needs and the source lacks. */
export function targetBranches(choice: Choice, plurals?: Plurals): TargetBranch[] {
  const { branches, type, offset } = choice;
  const named = (selector: string) => branches.find((branch) => branch.selector === selector);
  const other = named('other');
  if (!plurals || !other || type === 'select') return branches;
  const forms = plurals[type];
  const added = (form: PluralForm, from = other): TargetBranch => ({
    ...{ ...other, items: from.items },
    ...{ selector: form.category, form },
  });
  if (type === 'ordinal') {
    // English "2nd" and "3rd" share only their names with another language's forms.
    const exact = branches.filter(({ selector }) => selector.startsWith('='));
    const fromSource = (form: PluralForm) => (form.category === 'one' ? named('one') : undefined);
    return [...exact, ...forms.map((form) => added(form, fromSource(form)))];
  }
  const missing = forms.filter(
    ({ category }) => !named(category) && !(category === 'one' && named(`=${offset + 1}`)),
  );
  return branches.flatMap((branch) => [
    ...(branch === other ? missing.map((form) => added(form)) : []),
    { ...branch, form: forms.find(({ category }) => category === branch.selector) },
  ]);
}
