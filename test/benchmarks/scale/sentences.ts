import { Faker, en } from '@faker-js/faker';

const ROLES = `teacher engineer nurse doctor lawyer manager driver editor pilot cashier architect
  translator designer mechanic scientist accountant director librarian student neighbour`.split(
  /\s+/,
);
const THINGS = `report contract letter invoice schedule budget drawing proposal manual receipt
  agenda summary parcel ticket photograph catalogue licence timetable`.split(/\s+/);
const DEEDS = `signed checked sent lost printed corrected approved copied mentioned finished
  ordered rejected`.split(/\s+/);

/** Makes English sentences that hardly ever repeat, so that no cache flatters a measure. */
export function createSentenceSource(seed: number): () => string {
  const faker = new Faker({ locale: en, seed });
  const pick = (words: readonly string[]) => faker.helpers.arrayElement(words);
  const role = () => pick(ROLES);
  const thing = () => `${faker.word.adjective()} ${pick(THINGS)}`;
  const deed = () => pick(DEEDS);
  const when = () => `on ${faker.number.int({ min: 2, max: 28 })} ${faker.date.month()}`;
  const where = () => `in ${faker.location.city()}`;
  const shapes = [
    () =>
      `The ${role()} ${deed()} the ${thing()} ${when()} because ${pick(['she', 'he'])} was late.`,
    () => `${faker.person.fullName()} ${deed()} the ${thing()} ${where()}.`,
    () => `Our ${role()} told the ${role()} that the ${thing()} was ${deed()} ${when()}.`,
    () => `The ${thing()} was ${deed()} ${where()}, long before the ${thing()} arrived.`,
    () => `Every ${thing()} must be ${deed()} within ${faker.number.int(90)} days.`,
    () => `I have ${deed()} the ${thing()}, and you can collect it ${where()}.`,
    () => `No ${faker.word.noun()} is needed once the ${thing()} has been ${deed()} ${when()}.`,
  ];
  return () => faker.helpers.arrayElement(shapes)();
}
