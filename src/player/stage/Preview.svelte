<!-- A check drawn as a small page. It shows what the check found, and nothing until it has run. -->
<script lang="ts">
  import type { Lesson } from '../../lesson/types.ts';
  import type { CheckState } from '../../model/state.ts';
  import { plain } from '../../locale/sentence.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import WhyButton from './WhyButton.svelte';

  const { preview, check }: { preview: NonNullable<Lesson['preview']>; check: CheckState | undefined } =
    $props();
  const session = useSession();
  const { ui, labels } = $derived(session);
  const found = $derived(check && check.value !== null ? plain(labels.value(check.value)) : undefined);
</script>

<li
  class={{ passed: check?.passed, failed: check && !check.passed, fresh: check && check.at > session.since }}
  data-anchor="check:{preview.check}"
>
  <span class="avatar" aria-hidden="true">{check ? Array.from(found ?? '?')[0] : ''}</span>
  <div>
    {#if check}
      <p class="name">{found ?? labels.saying(preview.missing)}</p>
      <small>
        <Icon name={check.passed ? 'check' : 'cross'} />
        {check.passed ? ui.passed : ui.failed} · {labels.member(check.by)}
      </small>
    {:else}
      <p class="blank"></p>
      <small>{labels.saying(preview.waiting)}</small>
    {/if}
  </div>
  {#if check}<WhyButton
      invites={!check.passed}
      subject={{ kind: 'check', name: preview.check }}
      name={labels.check(preview.check)}
    />{/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 1em;
    padding: 0.6em 1.1em;
    border: 1px solid var(--tone, var(--line));
    border-radius: 0.55em;
    color: var(--tone, var(--muted));
  }

  .passed {
    --tone: var(--good);
    background: var(--good-well);
  }

  .failed {
    --tone: var(--bad);
    background: var(--bad-well);
  }

  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 50%;
    background: var(--tone, var(--well));
    color: var(--card);
    font-size: 1.7em;
    font-weight: 700;
  }

  .name {
    color: var(--ink);
    font-size: 1.5em;
    font-weight: 700;
  }

  .blank {
    width: 10em;
    max-width: 100%;
    height: 1.6em;
    margin-bottom: 0.4em;
    border: 1px dashed var(--rule);
    border-radius: 0.4em;
  }

  small {
    font-size: 0.9em;
  }
</style>
