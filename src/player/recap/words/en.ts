export const en = {
  invite: { break: 'Your turn: can you break it?', fix: 'Your turn: can you fix it?' },
  following: 'Go on to “{scenario}”',
  recapTitle: 'True, believed, recorded',
  isTrue: 'What is true',
  isBelieved: 'What is believed',
  isRecorded: 'What is recorded',

  met: 'The goal is met.',
  unmet: 'The goal is not met.',
  passed: 'passed',
  failed: 'failed',
  noBeliefs: 'No belief is in doubt here.',
  noRecord: 'Nothing was recorded.',
  doneButUnmet: 'The record misleads: every task is marked done, yet the goal is not met.',
  metButNotDone: 'The record lags behind: the goal is met, yet not every task is marked done.',
  misled: 'Still holding a belief that is not true: {members}.',
  noGap: 'This time, beliefs and record both agree with the truth.',
};

export type RecapWords = typeof en;
