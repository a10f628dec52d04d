<script lang="ts">
  import { setUp } from '../../lesson/setup.ts';
  import { join } from '../../locale/sentence.ts';
  import type { Link } from '../../run/link.ts';
  import { lastMove } from '../../run/run.ts';
  import { useFocus, useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import Text from '../parts/Text.svelte';
  import { recapOf } from './columns.ts';

  const session = useSession();
  const focus = useFocus();
  const words = $derived(session.ui.summary);
  const { ui, run, labels, narrator } = $derived(session);
  const { truth, beliefs, record, gaps } = $derived(recapOf(run, labels, words));
  // A lesson's closing words were written for its story, not for a run that the learner has changed.
  const closing = $derived(
    run.asTold ? narrator.say(run.scenario.closing ?? run.lesson.closing, lastMove(run)) : undefined,
  );
  const unsettled = $derived(run.outcome === 'stalled' || run.outcome === 'running' || gaps.length === 0);
  const invitation = $derived(
    Object.entries(run.lesson.challenges ?? {}).find(
      ([, challenge]) =>
        !session.input.challenge && setUp(run.lesson, challenge).scenarioId === run.scenarioId,
    ),
  );
  // The switch above the stage keeps the beat, which from here is the ending. This opens the story afresh.
  const following = $derived.by(() => {
    const main = Object.entries(run.lesson.scenarios ?? {}).flatMap(([id, scenario]) =>
      scenario?.extra ? [] : id,
    );
    const offered = session.shows('scenario') && !session.input.challenge;
    return offered ? main.find((_, index) => index > 0 && main[index - 1] === run.scenarioId) : undefined;
  });
  const columns = $derived([
    { title: words.isTrue, lines: truth },
    { title: words.isBelieved, lines: beliefs },
    { title: words.isRecorded, lines: record },
  ]);

  /** The button goes with the recap, so the keyboard is handed to the player. */
  function leave(link: Link): void {
    session.open(link);
    focus.moveTo('player', session.layout.guest ? undefined : 'start');
  }
</script>

<div class="card">
  <h2>{words.recapTitle}</h2>
  <p>
    <Text of={join([...(unsettled ? [narrator.ending()] : []), ...gaps], labels.phrases.between.sentences)} />
  </p>
  <div class="columns">
    {#each columns as { title, lines } (title)}
      <div>
        <h3 class="label">{title}</h3>
        <ul>
          {#each lines as { about, text, sound }, index (index)}
            <li class={{ sound, unsound: sound === false }}>
              {#if about}<span class="about">{about}</span>{/if}
              <span>
                <Text of={text} />
                {#if sound !== undefined}<Icon name={sound ? 'check' : 'warn'} />{/if}
                {#if about && sound === false}<span class="unseen">{ui.untrue}</span>{/if}
              </span>
            </li>
          {/each}
        </ul>
      </div>
    {/each}
  </div>
  {#if closing}<p class="closing"><Text of={closing} /></p>{/if}
  {#if following || invitation}
    <div class="onwards">
      {#if following}
        <button class="button" onclick={() => leave({ scenario: following })}>
          <Text of={words.following.parts({ scenario: labels.scenario(following) })} />
          <Icon name="next" />
        </button>
      {/if}
      {#if invitation}
        {const [id, challenge] = $derived(invitation)}
        <button class="button" onclick={() => leave({ challenge: id })}>
          {words.invite['fix' in challenge ? 'fix' : 'break']}
          <Icon name="next" />
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .card {
    display: grid;
    gap: 0.6em;
    padding: 1em 1.2em;
  }

  h2 {
    font-size: 1.2em;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
    gap: 0.8em 2.5em;
  }

  li {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    padding-block: 0.25em;
    border-bottom: 1px solid var(--line);
  }

  .about {
    color: var(--muted);
  }

  .sound {
    color: var(--good);
  }

  .unsound {
    color: var(--warn);
    font-weight: 600;
  }

  .onwards {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
  }

  button {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 600;
  }

  .closing {
    font-size: 1.1em;
    font-weight: 600;
  }
</style>
