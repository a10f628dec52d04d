<script lang="ts">
  import { eventsOf } from '../../model/events.ts';
  import { own } from '../../model/json.ts';
  import { describeRefusal } from '../../narrate/events.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import Text from '../parts/Text.svelte';
  import { wordOption } from '../prompts.ts';

  const session = useSession();
  const { ui, labels, narrator, cursor, run, state } = $derived(session);
  const beat = $derived(run.beats.find(({ at }) => at === cursor)?.beat);

  const verdict = $derived.by(() => {
    const given = beat && own(session.answers, beat.id);
    if (!given || !beat.ask) return undefined;
    const { ask } = beat;
    const [guess = [], answer = []] = [given.guess, given.answer].map((value) =>
      wordOption(narrator, ask, value, cursor),
    );
    return { correct: given.correct, text: (given.correct ? ui.right : ui.wrong).parts({ guess, answer }) };
  });

  // A story's own words need not give the reason for a refusal, so it is added; a move's own words do.
  const refusal = $derived.by(() => {
    const [event] = beat ? eventsOf(run.frames[cursor]!.events, 'refused') : [];
    if (!event) return undefined;
    const reason = describeRefusal(event, { labels, model: run.model, state });
    return labels.phrases.event.refused.parts({ member: labels.member(event.member), reason });
  });
</script>

{#if verdict}
  <p class={['note', { good: verdict.correct }]}>
    <Icon name={verdict.correct ? 'check' : 'cross'} />
    <Text of={verdict.text} />
  </p>
{:else if refusal}
  <p class="note"><Icon name="ban" /> <Text of={refusal} /></p>
{/if}
<p><Text of={narrator.caption(cursor)} /></p>

<style>
  .note {
    color: #ffb4ad;
    font-size: 0.86em;
    font-weight: 600;
  }

  .good {
    color: #8fe3b0;
  }
</style>
