<script lang="ts">
  import { addressOf, PAGES } from '../page/address.ts';
  import type { Site } from './site.svelte.ts';
  import Share from '../export/share/Share.svelte';
  import type { PageWords } from '../page/words.ts';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import ThemeSwitch from './ThemeSwitch.svelte';

  const { site, words }: { site: Site; words: PageWords } = $props();
  let sharing = $state(false);
  let menu: HTMLElement;
</script>

<header>
  <button class="menu" popovertarget="pages" aria-label={words.site.menu}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M1 3h14M1 8h14M1 13h14" /></svg>
  </button>
  <a class="name" href={addressOf({ lang: words.language })}>Agent Team Lab</a>
  <nav id="pages" popover bind:this={menu} aria-label={words.site.site}>
    {#each PAGES as page (page)}
      <a
        href={addressOf({ page, lang: words.language })}
        aria-current={site.page?.kind === page ? 'page' : undefined}
        onclick={() => menu.togglePopover(false)}
      >
        {words.site.pages[page]}
      </a>
    {/each}
  </nav>
  <div>
    {#if site.session}<button class="present" onclick={() => site.present(true)}>
        {words.site.present}
      </button><button onclick={() => (sharing = true)}>{words.share.title}</button>{/if}
    <ThemeSwitch words={words.site} />
    <LanguageSwitch address={site.address} {words} />
  </div>
</header>
{#if sharing && site.session}<Share
    session={site.session}
    {words}
    printable
    onclose={() => (sharing = false)}
  />{/if}

<style>
  header,
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1.2em;
  }

  header {
    justify-content: space-between;
    min-height: 2.8em;
    padding-inline: var(--margin);
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }

  nav {
    border: 0;
    background: var(--card);
  }

  a,
  button {
    padding-block: 0.5em;
    color: var(--muted);
    text-decoration: none;
  }

  a:hover,
  button:hover,
  [aria-current],
  .name {
    color: var(--ink);
  }

  .name {
    font-weight: 700;
  }

  /* With room for them, the links stand in the header and are no popover. */
  @media (width >= 34em) {
    .menu {
      display: none;
    }

    nav {
      position: static;
      display: flex;
      gap: 1.2em;
      margin: 0 auto 0 0;
      padding: 0;
      overflow: visible;
    }
  }

  @media (width < 34em) {
    header,
    div {
      column-gap: 0.5em;
    }

    .menu {
      display: grid;
      padding: 0.75em 0.45em;
    }

    svg {
      width: 1.15em;
      stroke: currentColor;
      stroke-width: 1.6;
    }

    .name {
      margin-right: auto;
    }

    nav {
      position: absolute;
      inset: 2.8em 0 auto;
      width: auto;
      padding: 0;
      box-shadow: 0 0.5em 1em #0004;
    }

    nav a {
      display: block;
      padding: 0.9em 1.2em;
      border-bottom: 1px solid var(--line);
      color: var(--ink);
    }

    [aria-current] {
      font-weight: 700;
    }
  }

  /* Nobody presents from a phone, and its header has no room. */
  @media (width < 40em) {
    .present {
      display: none;
    }
  }
</style>
