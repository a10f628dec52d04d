<!-- The lab's tab of challenges: the one that the run belongs to, or else the lesson's list. -->
<script lang="ts">
  import { own } from '../../model/json.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import Attempt from './Attempt.svelte';
  import Kind from './Kind.svelte';

  const session = useSession();
  const { lesson, text, loadChallengeText } = $derived(session.content);
  const words = $derived(session.ui.challenges);
  const challenges = $derived(lesson.challenges ?? {});
  const current = $derived(session.input.challenge);

  // The old words stay until those of another language arrive, so that an attempt is not remounted.
  let texts: typeof text.challenges = $state.raw();
  let error: unknown = $state();
  $effect(() => {
    let wanted = true;
    (loadChallengeText?.() ?? Promise.resolve({ default: text.challenges ?? {} })).then(
      (loaded) => wanted && (texts = loaded.default),
      (reason: unknown) => (error = reason),
    );
    return () => (wanted = false);
  });
  const textOf = (id: string) => own(texts, id) ?? { title: id, task: '' };

  /** The button or link that led here has gone, and the keyboard must not be left nowhere. */
  function catchFocus(element: HTMLElement): void {
    const { activeElement, body } = document;
    const isAdrift = activeElement === body || activeElement?.contains(element);
    if (isAdrift && navigator.userActivation.isActive) element.focus();
  }
</script>

{#if texts}
  {#key current}
    <div tabindex="-1" {@attach catchFocus}>
      {#if current}
        <Attempt id={current} challenge={challenges[current]!} {textOf} {words} />
      {:else}
        <ul>
          {#each Object.entries(challenges) as [id, challenge] (id)}
            <li>
              <button class="button" onclick={() => session.open({ challenge: id })}>
                <Kind {challenge} {words} />
                <b>{textOf(id).title}</b>
                {#if session.solved.includes(id)}<span class="solved">
                    <Icon name="check" />
                    {words.solved}
                  </span>{/if}
              </button>
            </li>
          {/each}
        </ul>
      {/if}
    </div>
  {/key}
{:else if error}
  <Problem {error} words={session.content} />
{/if}

<style>
  div {
    outline: none;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19em, 100%), 1fr));
    gap: 0.4em;
  }

  button {
    display: flex;
    align-items: baseline;
    gap: 0.8em;
    width: 100%;
    height: 100%;
    padding-block: 0.7em;
    text-align: left;
  }

  .solved {
    margin-left: auto;
    color: var(--good);
    white-space: nowrap;
  }
</style>
