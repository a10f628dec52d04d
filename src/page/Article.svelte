<!-- A lesson's article or its teaching notes. Those of the course are compiled by the build, and any other when it is shown. -->
<script lang="ts">
  import { extras } from 'virtual:lessons/extras';
  import type { Prose as Node } from '../lesson/markdown.ts';
  import { own } from '../model/json.ts';
  import type { Content } from '../player/content.ts';
  import Figure from '../player/Figure.svelte';
  import { loaded } from '../player/not-loaded.ts';
  import Problem from '../player/parts/Problem.svelte';
  import Prose from '../player/parts/Prose.svelte';
  import { decodeLink } from '../run/link.ts';
  import { addressOf } from './address.ts';

  interface Props {
    content: Content;
    label: string;
    part?: 'article' | 'notes';
    onjump?: () => void;
    /** Its text has loaded, and is on the page. */
    onshown?: () => void;
  }

  const { content, label, part = 'article', onjump, onshown }: Props = $props();

  async function load({ lesson, language, text, packed }: Content): Promise<Node[]> {
    if (!packed) return (await extras[lesson.id]?.[part][language]?.())?.default ?? [];
    const markdown = text[part];
    return markdown ? (await import('../lesson/markdown.ts')).compileMarkdown(markdown) : [];
  }

  function resolve(fragment: string): string {
    const { lesson, language, packed } = content;
    try {
      const { lesson: named = lesson.id, ...place } = decodeLink(fragment);
      const which = packed && named === lesson.id ? { packed } : { lesson: named };
      return addressOf({ ...which, ...place, lang: language });
    } catch {
      // Whoever follows it is told what is wrong with it.
      return fragment;
    }
  }
</script>

<article aria-label={label}>
  {#await loaded(load(content)) then nodes}
    <Prose {nodes} {resolve} {onjump}>
      {#snippet figure(id: string, label: string)}
        {const figure = $derived(own(content.lesson.figures, id))}
        {#if figure}<Figure {content} {figure} {label} />{:else}<p>{label}</p>{/if}
      {/snippet}
    </Prose>
    <span {@attach () => onshown?.()}></span>
  {:catch error}
    <Problem {error} words={content} />
  {/await}
</article>

<style>
  article {
    max-width: 49em;
    margin: 1em auto 0;
  }
</style>
