<!-- A link to this place in each other language. More than one fold into a menu. -->
<script lang="ts">
  import { LANGUAGE_NAMES, LANGUAGES } from '../locale/language.ts';
  import { addressOf, type Address } from '../page/address.ts';
  import type { PageWords } from '../page/words.ts';

  const { address, words }: { address: Address; words: PageWords } = $props();
  const others = $derived(LANGUAGES.filter((language) => language !== words.language));
  let menu: HTMLElement | undefined = $state();
</script>

{#snippet links()}
  {#each others as lang (lang)}
    <a href={addressOf({ ...address, lang })} {lang} hreflang={lang} onclick={() => menu?.hidePopover()}>
      {LANGUAGE_NAMES[lang]}
    </a>
  {/each}
{/snippet}

{#if others.length > 1}
  <button popovertarget="languages">{words.site.language}</button>
  <nav id="languages" class="card" popover bind:this={menu} aria-label={words.site.language}>
    {@render links()}
  </nav>
{:else}
  {@render links()}
{/if}

<style>
  a,
  button {
    padding-block: 0.5em;
    color: var(--muted);
    text-decoration: none;
  }

  a:hover,
  button:hover {
    color: var(--ink);
  }

  nav {
    position: absolute;
    inset: 2.8em var(--margin) auto auto;
    padding: 0.3em 0;
    box-shadow: 0 0.5em 1em #0004;
  }

  nav a {
    display: block;
    padding: 0.7em 1.2em;
    color: var(--ink);
  }
</style>
