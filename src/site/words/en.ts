export const en = {
  site: 'Site',
  menu: 'Menu',
  otherLanguage: '中文',
  toDark: 'Switch to the dark theme',
  toLight: 'Switch to the light theme',
  notLoaded: 'This page did not load. Check your connection, then reload it.',
  startOver: 'Open the first lesson',
  pages: { lessons: 'Lessons', challenges: 'Challenges', write: 'Write your own' },
  courseIntro:
    'From “who knows what”, to “who checks, on what evidence”, to “should this be a team at all”. Take them in order, or pick one.',
  previousLesson: 'Previous lesson',
  nextLesson: 'Next lesson',
  glossaryTitle: 'Glossary',
  glossary: {
    member: ['Member', 'One agent in a team, or a person who takes part in it.'],
    context: ['Private context', 'All that one member knows. Nobody else can see it.'],
    board: [
      'Task board',
      'The shared list of tasks. It records who has which task and how far it is, and nothing else.',
    ],
    claim: [
      'Claim',
      'To take a task from the board. A task has one owner, and waits for the tasks it depends on.',
    ],
    mailbox: ['Mailbox', 'Where a message waits until its addressee takes it in.'],
    boundary: [
      'Turn boundary',
      'The gap between two stretches of a member’s work. Waiting mail enters the context here.',
    ],
    contract: ['Contract', 'What two pieces of work must agree on, such as the name of a field.'],
    check: ['Integration check', 'Trying the parts together, instead of trusting that each is done.'],
    receipt: ['Receipt', 'What a member says it did. It is a claim, and may be wrong.'],
    verdict: ['Verdict', 'A verifier’s pass or fail. It is as good as the evidence that the verifier read.'],
    chain: ['Critical path', 'The longest chain of tasks that must follow one another. No team is faster.'],
    units: [
      'Model units',
      'Time and context as a lesson counts them. They compare runs and measure nothing real.',
    ],
  } satisfies Record<string, [term: string, meaning: string]>,
  present: 'Present',
  notes: 'Teaching notes',
  close: 'Close',
  share: {
    title: 'Share',
    link: 'Link',
    widget: 'Widget',
    frame: 'Iframe',
    hints: {
      link: 'Opens this very step.',
      widget: 'Paste these two lines into your docs.',
      frame: 'For a page that allows no scripts.',
    },
    copy: 'Copy',
    copied: 'Copied.',
    copyByHand: 'The browser did not allow copying. The text is selected: press Ctrl+C or ⌘C.',
  },
  edit: 'Edit this lesson',
  article: 'About this lesson',
  footer:
    'Everything here is computed in your browser. No language model runs, and nothing is sent anywhere.',
};

export type SiteWords = typeof en;
