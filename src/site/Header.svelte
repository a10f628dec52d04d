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

<header class={{ overLesson: site.session }}>
  <a class="name" href={addressOf({ lang: words.language })}>Agent Team Lab</a>
  <button class="menu" popovertarget="menu" aria-label={words.site.menu}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M1 3h14M1 8h14M1 13h14" /></svg>
  </button>
  <div id="menu" popover bind:this={menu}>
    <nav aria-label={words.site.site}>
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
    <div class="tools">
      {#if site.session}
        <button class="present" onclick={() => site.present()}>{words.site.present}</button>
        <button onclick={() => (sharing = true)}>{words.share.title}</button>
      {/if}
      <ThemeSwitch words={words.site} />
      <LanguageSwitch address={site.address} {words} />
    </div>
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
  .tools {
    display: flex;
    align-items: center;
    gap: 1.3em;
  }

  header {
    justify-content: space-between;
    height: var(--header);
    padding-inline: 1.5em;
    border-bottom: 1px solid var(--line);
    background: var(--card);
    white-space: nowrap;
  }

  #menu {
    padding: 0;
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
  @media (width >= 42em) {
    .menu {
      display: none;
    }

    #menu,
    nav {
      position: static;
      display: flex;
      flex: 1;
      gap: 1.3em;
      overflow: visible;
    }
  }

  @media (width < 42em) {
    header {
      padding-inline: 1em 0.2em;
    }

    .menu {
      display: grid;
      padding: 0.8em;
    }

    svg {
      width: 1.15em;
      stroke: currentColor;
      stroke-width: 1.6;
    }

    #menu {
      position: absolute;
      inset: 2.8em 0 auto;
      width: auto;
      box-shadow: 0 0.5em 1em #0004;
    }

    nav a {
      display: block;
      padding: 0.9em 1.2em;
      border-bottom: 1px solid var(--line);
      color: var(--ink);
    }

    .tools {
      justify-content: space-between;
      padding: 0.4em 1.2em;
    }

    [aria-current] {
      font-weight: 700;
    }

    /* Nobody presents from a phone. */
    .present {
      display: none;
    }
  }

  /* On a phone the lesson needs every line, so only the menu is left, beside the lesson's title. */
  @media (width < 34em) {
    .overLesson {
      position: absolute;
      z-index: 1;
      right: 0;
      height: auto;
      border: 0;
      background: none;
    }

    .overLesson .name {
      display: none;
    }
  }
</style>
