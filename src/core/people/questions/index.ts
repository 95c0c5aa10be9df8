export { readAnswers, type Answer } from './answers';
export { matchAnswers } from './match';
export { listQuestions, writeQuestions } from './questions';
