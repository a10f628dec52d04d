export const en = {
  started: 'Started',
  finished: 'Finished',
  predictions: '{count} of {total} predictions right',
  challenges: '{count} of {total} challenges solved',
  title: 'Your progress',
  kept: {
    browser: 'It is kept in this browser only. Export it to take it to another.',
    lms: 'It is kept by your learning platform.',
  },
  export: 'Export',
  import: 'Import',
  reset: 'Reset',
  imported: 'Imported, and merged with what was here.',
  nothingNew: 'All that the file holds was already here.',
  refused: 'Nothing was imported. {reason}',
  reasons: {
    large: 'The file is too large to be progress. Choose one that Export made.',
    foreign: 'This is not a progress file, or it is cut off. Choose one that Export made.',
    newer: 'The file comes from a newer version of Agent Team Lab. Import it there.',
    unopened: 'The browser could not open the file. Choose it again.',
    damaged: 'The file is damaged at “{entry}”. Export it again.',
  },
  confirm: 'Reset your progress?',
  consequence:
    'This erases the lessons, predictions and challenges that this browser remembers, and cannot be undone. Lessons that you wrote are kept.',
  cancel: 'Cancel',
  erase: 'Erase my progress',
  erased: 'Your progress is erased.',
  unsaved: {
    browser: 'This browser could not save your latest progress. It will be lost when you close the page.',
    lms: 'Your latest progress has not reached a learning platform. Open this course from your platform again.',
  },
  download: 'Download my progress',
  unreadable: {
    browser:
      'Some saved progress is damaged, or comes from a newer version. It stays untouched until you reset your progress.',
    lms: 'Some saved progress is damaged, or belongs to another version of this course, and will be replaced. Your status and score stand.',
  },
  lmsFooter:
    'Everything here is computed in your browser, and no language model runs. Your progress goes to your learning platform.',
  downloadUnreadable: 'Download what was saved',
};

export type ProgressWords = typeof en;
