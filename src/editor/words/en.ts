export const en = {
  library: 'New or open',
  download: 'Download',
  search: 'Search for a race',
  text: 'The lesson, in YAML',
  completions: 'Suggestions',
  keys: 'Ctrl+Space suggests what fits. Ctrl+] and Ctrl+[ (⌘ on a Mac) indent. Tab leaves the editor.',
  /** Words a problem, which the loader gives in English. */
  tell: (message: string) => message,
  problems: 'Problems',
  error: 'Error, line {line}',
  warning: 'Warning, line {line}',
  checking: 'Checking…',
  sound: 'No errors.',
  warned: 'It plays, but have a look at this:',
  broken: 'This text cannot be played yet.',
  brokenButPlaying: 'The player shows the last version without errors.',
  nothingToPlay: 'The player appears here when the errors are fixed.',
  sharesWhole:
    'The link holds your whole lesson: nothing is uploaded, and later edits need a new link. If an app cuts it short, send the file.',
  sharesLastGood: 'The text has errors, so this shares the last version without any.',
  startFrom: 'Start a new draft from',
  template: 'The ten-line template',
  file: 'A file (or drop one on the page)',
  drafts: 'Your drafts',
  kept: 'Drafts are saved as you type, in this browser only. Download those that you want to keep for good.',
  untitled: 'Untitled',
  isOpen: 'Open now',
  delete: 'Delete',
  confirmDelete: 'Delete “{title}”? This cannot be undone.',
  damaged: 'A damaged draft. Your text may still be in its download.',
  newer: 'A draft from a newer version of this site. Reload to open it.',
  unreadable: 'A saved draft cannot be read. It is untouched, under “New or open”.',
  unsaved:
    'Not saved: this browser’s storage is full or blocked. Download the draft before you close this tab.',
  copied: 'Another tab changed this draft, so your edits here go into a copy. Both are under “New or open”.',
};

export type EditorWords = typeof en;
