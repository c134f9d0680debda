import { createArt, type Skin, type SkinPart, skinWarnings } from '@gemfall/board';
import type { Rules } from '@gemfall/core';

const pictureOf = (shapes: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100">${shapes}</svg>`)}`;

const chest = (light: string, base: string, dark: string): SkinPart => ({
  tint: base,
  picture: pictureOf(`<g stroke="${dark}" stroke-width="4" stroke-linejoin="round">
    <path d="M7 46h86v38q0 6-6 6H13q-6 0-6-6z" fill="${base}"/>
    <path d="M7 46V34q0-22 22-22h42q22 0 22 22v12z" fill="${light}"/></g>
    <path d="M19 14l11-2v78H19zM81 14l-11-2v78h11zM7 42h86v9H7z" fill="#ffcf40" stroke="#9a6100" stroke-width="2"/>
    <path d="M37 21h20" stroke="#fff" stroke-opacity=".6" stroke-width="4" stroke-linecap="round"/>
    <rect x="39" y="36" width="22" height="27" rx="6" fill="#ffe58a" stroke="#9a6100" stroke-width="2.5"/>
    <path d="M50 44a4 4 0 012 7.5V57h-4v-5.5a4 4 0 012-7.5z" fill="#5c3900"/>`),
});

/** The page's skin. At first it has pictures for the blockers that journey levels define for themselves. */
export const SKIN: Skin = {
  blockers: {
    redChest: chest('#ff6b7f', '#e0244a', '#7d0f28'),
    blueChest: chest('#5cb8ff', '#1f7ae0', '#123f85'),
    cloud: {
      tint: '#fff',
      // Hints know the gem under it, so the player sees a part of it too.
      picture: pictureOf(`<rect x="2" y="2" width="96" height="96" rx="22" fill="#dcd6ff" fill-opacity=".35"/>
        <path d="M22 92a19 19 0 01-3-37.5 20 20 0 0132-12 19 19 0 0129 11.5A19 19 0 0178 92z" fill="#fff" stroke="#a99be0" stroke-width="3"/>
        <path d="M20 80q6 6 16 3M56 82q14 5 24-4" fill="none" stroke="#dcd6ff" stroke-width="5" stroke-linecap="round"/>`),
    },
  },
};

let worn: Skin = {};

/** What a project's skin names that these rules, the presets and the catalogue all lack. */
export const wornSkinWarnings = (rules: Rules): string[] => skinWarnings(worn, rules);

/** Dresses the whole page in a project's skin. Call it before anything is drawn. It throws if the skin is faulty. */
export function wearSkin(skin: Skin): void {
  createArt(skin);
  worn = skin;
  Object.assign(SKIN, { blockers: undefined }, skin);
}
