<!-- What stands on the screen while a class comes in. It gives nothing away. -->
<script lang="ts">
  import { plain } from '../../../locale/sentence.ts';
  import type { PageWords } from '../../../page/words.ts';
  import { useSession } from '../../../player/context.ts';
  import { pictureOf } from '../../../page/pictures.ts';
  import type { Slide } from '../deck/slide.ts';

  const { slide, number, words }: { slide: Slide; number?: number; words: PageWords } = $props();
  const session = useSession();
  const picture = $derived(number && pictureOf(session.content.lesson.id));
</script>

<div class="title">
  <div class="words" role="status">
    {#if number}<p class="eyebrow">{words.site.lessonNumber({ number })}</p>{/if}
    <h1>{slide.headline}</h1>
    <p class="promise">{plain(slide.body)}</p>
  </div>
  {#if picture}<img src={picture} alt="" />{/if}
  <p class="keys">{words.present.keys}</p>
</div>

<style>
  .title {
    display: grid;
    grid-template: 1fr auto / 3fr 2fr;
    align-items: center;
    gap: 0 3em;
    padding: 1.5em 5em;
    background: var(--page);
  }

  .words {
    display: grid;
    gap: 1em;
  }

  .words:not(:has(+ img)),
  .keys {
    grid-column: 1 / -1;
  }

  .eyebrow {
    font-size: 1.4em;
  }

  h1 {
    font-size: 3.6em;
    letter-spacing: -0.03em;
    line-height: 1.08;
  }

  .promise {
    font-size: 1.9em;
  }

  img {
    width: 100%;
  }

  .keys {
    color: var(--muted);
  }
</style>
