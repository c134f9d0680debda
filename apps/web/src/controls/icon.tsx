import type { ReactNode } from 'react';

const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';

/** Strokes on a 24-unit square. */
const PATHS = {
  back: 'M14.5 5l-7 7 7 7',
  next: 'M9.5 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  undo: 'M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 010 10H11',
  redo: 'M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 000 10H13',
  restart: 'M19.5 13a7.5 7.5 0 11-2-6.1L20 9.5M20 4.5v5h-5',
  hint: 'M9 16c0-2-3-3-3-7a6 6 0 0112 0c0 4-3 5-3 7zM10 20h4',
  solver:
    'M12 7v4M6 17v-3a3 3 0 013-3h6a3 3 0 013 3v3M10 5a2 2 0 104 0 2 2 0 00-4 0M4 19a2 2 0 104 0 2 2 0 00-4 0M16 19a2 2 0 104 0 2 2 0 00-4 0',
  review: 'M4 4.5v15h16M7.5 15l3.5-5 3.5 3 5-7',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5v14M15.5 5v14',
  sound: `${SPEAKER}M15.5 9.5a3.5 3.5 0 010 5M18 6.5a7.5 7.5 0 010 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  settings:
    'M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M12 7.5a2.5 2.5 0 105 0 2.5 2.5 0 00-5 0M7 16.5a2.5 2.5 0 105 0 2.5 2.5 0 00-5 0',
  link: 'M10 14a4 4 0 005.7 0l3-3A4 4 0 0013 5.3l-1 1M14 10a4 4 0 00-5.7 0l-3 3A4 4 0 0011 18.7l1-1',
  map: 'M9 4.5l-5 2v13l5-2 6 2 5-2v-13l-5 2zM9 4.5v13M15 6.5v13',
  puzzle: 'M5 8h4V6.5a2.2 2.2 0 014.4 0V8H17v4h1.3a2.2 2.2 0 010 4.4H17V20H5z',
  endless:
    'M12 12c-1.5-2-3-3.7-5.2-3.7a3.7 3.7 0 000 7.4C9 15.7 10.5 14 12 12s3-3.7 5.2-3.7a3.7 3.7 0 010 7.4C15 15.7 13.5 14 12 12',
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  trash: 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l.8 12.5h9.4L17.5 7M10.3 11v5M13.7 11v5',
  alert: 'M12 4L3 19.5h18zM12 10v4M12 16.8v.01',
  folder: 'M3.5 18.5v-13h6l2 2.5h9v10.5z',
  sparkles: 'M10 6.5l1.9 5.1 5.1 1.9-5.1 1.9L10 20.5l-1.9-5.1L3 13.5l5.1-1.9zM18.5 3.5v5M16 6h5',
  upload: 'M12 15V4.5M7.5 9L12 4.5 16.5 9M4.5 15v4.5h15V15',
  download: 'M12 4.5V15M7.5 10.5L12 15l4.5-4.5M4.5 15v4.5h15V15',
  more: 'M4.5 12a.8.8 0 101.6 0 .8.8 0 00-1.6 0M11.2 12a.8.8 0 101.6 0 .8.8 0 00-1.6 0M17.9 12a.8.8 0 101.6 0 .8.8 0 00-1.6 0',
  swap: 'M4.5 8h14M15 4.5L18.5 8 15 11.5M19.5 16h-14M9 12.5L5.5 16 9 19.5',
  shuffle: 'M3.5 7.5H6c5 0 5 9 10 9h4M3.5 16.5H6c5 0 5-9 10-9h4M17.5 4.5l3 3-3 3M17.5 13.5l3 3-3 3',
  arrow: 'M13 6l6 6-6 6M5 12h14',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
