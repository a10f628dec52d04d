// The answers to an open prediction, a person's decision or a choice in the story.
import type { Sentence } from '../../locale/sentence.ts';
import { optionsOf, wordOption } from '../prompts.ts';
import type { Session } from '../session.svelte.ts';

export interface Offer {
  text: Sentence;
  hint?: Sentence;
  take: () => void;
}

export function offersOf(session: Session): Offer[] {
  const { prompt, choice, narrator, labels, cursor, run } = session;
  if (prompt?.kind === 'prediction')
    return optionsOf(prompt.ask).map(({ is }) => ({
      text: wordOption(narrator, prompt.ask, is, cursor),
      take: () => session.respond(is),
    }));
  if (prompt)
    return run.model.options[prompt.param]!.map((option) => ({
      text: [labels.option(prompt.param, option)],
      take: () => session.respond(option),
    }));
  return (choice?.options ?? []).map((way) => {
    const [title, said = []] = [narrator.title(way.say, cursor), narrator.say(way.say, cursor)];
    return { text: title ? [title] : said, hint: title ? said : undefined, take: () => session.choose(way) };
  });
}
