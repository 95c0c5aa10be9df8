import { demandOnAddress, demandOnParty } from './demands';
import { findDrift } from './drift';
import { problemOf, type Problem } from './problem';
import { addressWitnesses, keyOfParty, partyWitnesses, type VoiceReading } from './voices';

/** For each text, the words that go against a voice that is set, or against the other texts. */
export function voiceProblems(readings: readonly VoiceReading[]): Problem[][] {
  const genders = findDrift(readings.flatMap(partyWitnesses), 'drift');
  const forms = findDrift(readings.flatMap(addressWitnesses), 'address');
  return readings.map((reading) => {
    const ofParties = reading.parties.map((sighting) => ({
      sighting,
      demand: sighting.set
        ? demandOnParty(sighting.of, sighting.set)
        : genders.get((!sighting.isTolerated && keyOfParty(reading, sighting.of)) || ''),
    }));
    const ofAddress = reading.address.map((sighting) => ({
      sighting,
      demand: sighting.set
        ? demandOnAddress(sighting.set)
        : reading.voice === ''
          ? forms.get(reading.voice)
          : undefined,
    }));
    return [...ofParties, ...ofAddress].flatMap(({ sighting, demand }) =>
      demand && demand.value !== sighting.shows ? [problemOf(reading.text, sighting, demand)] : [],
    );
  });
}
