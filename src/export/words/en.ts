export const en = {
  offline: 'Download for offline use',
  offlineHint: 'One HTML file that works with no network.',
  lesson: 'This lesson',
  course: 'The whole course',
  timeline: 'Timeline',
  timelineHint: 'A picture for slides, up to this step.',
  svg: 'Save as SVG',
  png: 'Save as PNG',
  paper: 'On paper',
  paperHint: 'This step and the article.',
  print: 'Print',
  working: 'Preparing the file…',
  saved: 'Sent to your downloads:',
  failed: 'The file could not be made. Check your connection, and try again.',
};

export type TakeAwayWords = typeof en;
