<!-- Every challenge of the course, by lesson. -->
<script lang="ts">
  import { offeredChallenges } from '../lesson/offered.ts';
  import { extras } from 'virtual:lessons/extras';
  import { course } from 'virtual:lessons/index';
  import { lessons } from 'virtual:lessons/parts';
  import { loadCatalogue } from '../locale/catalogue.ts';
  import tools from '../locale/compiled/tools.js';
  import type { Language } from '../locale/language.ts';
  import { fill } from '../locale/sentence.ts';
  import Kind from '../player/challenges/Kind.svelte';
  import Icon from '../player/parts/Icon.svelte';
  import Problem from '../player/parts/Problem.svelte';
  import Text from '../player/parts/Text.svelte';
  import { addressOf } from '../page/address.ts';
  import type { Progress } from '../classroom/progress/progress.svelte.ts';
  import type { PageWords } from '../page/words.ts';

  const { words, progress }: { words: PageWords; progress: Progress } = $props();
  const { language } = $derived(words);

  async function load({ id }: (typeof course)[number], lang: Language) {
    const [lesson, texts] = await Promise.all([lessons[id]!.lesson(), extras[id]!.challenges[lang]?.()]);
    const challenges = offeredChallenges(lesson.default).map(([name, challenge]) => ({
      challenge,
      name,
      href: addressOf({ lesson: id, challenge: name, lang }),
      ...(texts?.default[name] ?? { title: name, task: '' }),
    }));
    return { id, lesson: lesson.default, title: words.lessons[id]!.title, challenges };
  }
</script>

<div class="page">
  <h1>{words.site.pages.challenges}</h1>
  {#await Promise.all( [loadCatalogue(tools, language), ...course.map( (lesson) => load(lesson, language) )] ) then [ui, ...groups]}
    <p class="lead">{ui.challenges.intro}</p>
    {#each groups.filter(({ challenges }) => challenges.length > 0) as { id, lesson, title, challenges } (id)}
      <h2>{title}</h2>
      <ul>
        {#each challenges as { challenge, name, href, title, task } (href)}
          <li>
            <a class="card" {href}>
              <Kind {challenge} words={ui.challenges} />
              <b>{title}</b>
              <span><Text of={fill(task)} /></span>
              {#if progress.in(lesson).solved.includes(name)}<small>
                  <Icon name="check" />
                  {ui.challenges.solved}
                </small>{/if}
            </a>
          </li>
        {/each}
      </ul>
    {/each}
  {:catch}
    <Problem error={words.site.notLoaded} words={undefined} />
  {/await}
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(24em, 100%), 1fr));
    gap: 0.8em;
  }

  a {
    display: grid;
    align-content: start;
    gap: 0.2em;
    height: 100%;
    padding: 0.9em 1.2em;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  b {
    font-size: 1.14em;
  }

  small {
    color: var(--good);
    font-size: 0.9em;
  }

  span {
    color: var(--muted);
  }
</style>
