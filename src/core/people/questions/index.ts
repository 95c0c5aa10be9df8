export { readAnswers } from './answers';
export { matchAnswers } from './match';
export { listQuestions, writeQuestions } from './questions';
