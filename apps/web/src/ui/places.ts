import CalendarDays from '@lucide/svelte/icons/calendar-days';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Spade from '@lucide/svelte/icons/spade';
import UserRound from '@lucide/svelte/icons/user-round';
import UsersRound from '@lucide/svelte/icons/users-round';
import type { LucideIcon } from '@lucide/svelte';
import type { Label } from '@spinneret/words';
import { SvelteMap } from 'svelte/reactivity';

export interface Link {
  name: Label;
  href: string;
}

export interface Place extends Link {
  icon: LucideIcon;
  /** How the paths of its pages begin. */
  holds: string[];
  /** Its main pages, where it has several. */
  sections?: Link[];
}

export const PLACES: Place[] = [
  { name: 'ui.site.play', href: '/', icon: Spade, holds: ['', 'game', 'offline', 'deal'] },
  {
    name: 'ui.site.daily',
    href: '/daily',
    icon: CalendarDays,
    holds: ['daily', 'leaderboards'],
    sections: [
      { name: 'ui.site.today', href: '/daily' },
      { name: 'ui.site.leaderboards', href: '/leaderboards' },
    ],
  },
  {
    name: 'ui.site.learn',
    href: '/learn',
    icon: GraduationCap,
    holds: ['learn', 'puzzle', 'puzzles', 'help', 'analyse'],
  },
  {
    name: 'ui.site.together',
    href: '/race',
    icon: UsersRound,
    holds: ['race', 'challenge', 'clubs', 'club', 'join', 'round', 'season', 'watch'],
    sections: [
      { name: 'ui.site.race', href: '/race' },
      { name: 'ui.site.clubs', href: '/clubs' },
      { name: 'ui.site.watch', href: '/watch' },
    ],
  },
  {
    name: 'ui.site.me',
    href: '/me',
    icon: UserRound,
    holds: ['me', 'link'],
    sections: [
      { name: 'ui.site.record', href: '/me' },
      { name: 'ui.site.account', href: '/me/account' },
    ],
  },
];

export function placeOf(path: string): Place | undefined {
  return PLACES.find(({ holds }) => holds.includes(path.split('/')[1] ?? ''));
}

/** Puts a dot on a place or a section. The value is what the dot means, for a screen reader and a resting mouse. */
export const badges = new SvelteMap<Link['name'], string>();
