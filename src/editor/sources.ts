// Where a draft can come from. Opening one never touches another.
import { sources } from 'virtual:lessons/sources';
import type { Starter } from '../lesson/starters/index.ts';
import { requireName } from '../model/input-error.ts';
import type { Link } from '../run/link.ts';
import { unpack } from '../run/packed-lesson.ts';
import { drafts, type Draft } from './drafts.svelte.ts';
import { readFile } from './files.ts';
import { starterIn } from './starters/translate.ts';

export type Source = { starter: Starter } | { link: Link } | { file: File } | { draft: Draft };

/** Makes it the current draft, or throws and changes nothing. A lesson's own title soon replaces `untitled`. */
export async function openSource(source: Source, untitled: string, language: string): Promise<void> {
  if ('draft' in source) drafts.open(source.draft);
  else if ('file' in source) drafts.start(source.file.name, await readFile(source.file));
  else
    drafts.start(
      untitled,
      await ('link' in source ? textOf(source.link) : starterIn(language, source.starter)),
    );
}

async function textOf({ packed, lesson = '' }: Link): Promise<string> {
  if (packed !== undefined) return unpack(packed);
  return (await sources[requireName('lesson', lesson, Object.keys(sources))]!()).default;
}
