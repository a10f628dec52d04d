export const en = {
  toolbar: 'Presenting',
  keys: 'PageDown and PageUp step · “.” blanks the screen',
  holding: 'Waiting for the class. The next press reveals the answer.',
  answer: 'The answer: {answer}',
  timeline: 'Timeline',
  phones: 'Open on a phone',
  tooLong: 'This link is too long for a QR code.',
  leave: 'Leave',
  blank: 'The screen is blank. Press any key to go on.',
};

export type PresentWords = typeof en;
