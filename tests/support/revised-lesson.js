const reversed = (table = {}) => Object.fromEntries(Object.entries(table).reverse());

/** A later edition of a lesson: a question, a scenario and a challenge come first, and its lists are turned round. */
export function revised(lesson) {
  const [scenario] = Object.values(lesson.scenarios);
  const story = [
    { id: 'added', say: 'Added.', ask: { say: 'What?', about: 'outcome', options: ['pass', 'fail'] } },
  ];
  const params = Object.entries(lesson.params ?? {}).reverse();
  return {
    ...lesson,
    // The first option is the default, and so stays where it is.
    params: Object.fromEntries(
      [['added', ['a', 'b']], ...params].map(([param, [first, ...others]]) => [
        param,
        [first, ...others.reverse()],
      ]),
    ),
    scenarios: { added: { ...scenario, story }, ...reversed(lesson.scenarios) },
    challenges: { added: {}, ...reversed(lesson.challenges) },
  };
}
