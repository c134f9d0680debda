// What lies over or under a cell's piece.
import { sparkle } from './gems.js';
import { glint, inked, line, shape } from './svg.js';

export function lock(): string {
  const links = [-50, -30, -10, 10, 30]
    .map((x) => `<rect x="${x + 1}" y="-5" width="18" height="10" rx="5"/>`)
    .join('');
  const chain = (degrees: number): string =>
    `<g transform="translate(50 50) rotate(${degrees}) scale(1.2 1)" fill="none"><g stroke="#23243d" stroke-width="6">${links}</g><g stroke="#dfe5f5" stroke-width="3">${links}</g></g>`;
  return `${chain(45)}${chain(-45)}
    <path d="M43 48v-6a7 7 0 0114 0v6" fill="none" stroke="#23243d" stroke-width="8"/>
    <path d="M43 48v-6a7 7 0 0114 0v6" fill="none" stroke="#dfe5f5" stroke-width="3.5"/>
    <rect x="37" y="46" width="26" height="20" rx="5" fill="#ffcf40" stroke="#23243d" stroke-width="3"/>
    <path d="M50 53v6" stroke="#23243d" stroke-width="4.5"/>`;
}

export function ice(layers: number): string {
  const isThick = layers > 1;
  return `<rect x="3" y="3" width="94" height="94" rx="13" fill="none" stroke="#2d8fd5" stroke-width="4"/>
    <rect x="5" y="5" width="90" height="90" rx="11" fill="#a8e4ff" fill-opacity="${isThick ? 0.26 : 0.16}" stroke="#e9fbff" stroke-width="3.5"/>
    <path d="M7 7h86L82 18H18v64L7 93z" fill="#fff" opacity="${isThick ? 0.8 : 0.5}"/>
    <path d="M93 93H7l11-11h64V18L93 7z" fill="#6cc4f2" opacity="${isThick ? 0.9 : 0.6}"/>
    <path d="M18 50l32-32h12L18 62zM18 70l52-52h4L18 74z" fill="#fff" opacity=".3"/>
    ${isThick ? '' : '<path d="M93 56l-15 6-4 12-12 5-3 14M78 62l-7-8" fill="none" stroke="#fff" stroke-width="2.5"/>'}
    ${sparkle(19, 19, 13)}`;
}

export function jelly(layers: number): string {
  const [fill, rim] = layers > 1 ? ['#ff8fd4', '#ffe3f5'] : ['#ff7ccd70', '#ffa3dc'];
  return `<rect x="3.5" y="3.5" width="93" height="93" rx="17" fill="${fill}" stroke="${rim}" stroke-width="3"/>
    ${layers > 1 ? '<rect x="11" y="11" width="78" height="78" rx="12" fill="#d93fa2"/>' : ''}
    <path d="M11 28q0-17 17-17" fill="none" stroke="#fff" stroke-opacity=".75" stroke-width="4"/>
    <circle cx="86" cy="86" r="3" fill="#fff" opacity=".6"/>`;
}

/** Jelly that wells up round whatever lies on it. */
export function jellyRim(tint = '#ff7ccd'): string {
  const rim = 'M20 4h60q16 0 16 16v60q0 16-16 16H20Q4 96 4 80V20Q4 4 20 4z';
  const blobs = shape(
    'M96 38q-14 0-14-13-2-6-8-7-12 0-12-14h18q16 0 16 16zM4 62q14 0 14 13 2 6 8 7 12 0 12 14H20Q4 96 4 80z',
    tint,
  );
  return (
    line(rim, '#6e0d4c', 8) +
    inked('#6e0d4c', blobs, 3) +
    line(rim, tint, 5.5) +
    blobs +
    glint('M80 11q7 1 9 8M11 80q1 7 8 9')
  );
}

/** It fills its cell, so that painted cells join into one coat. */
export function paint(): string {
  return `<rect x=".5" y=".5" width="99" height="99" rx="9" fill="#086f73"/>
    <path d="M10 1h80q9 0 9 9v8q-6 0-6 12t-9 0-8-12-12-3-14 0-14 0-12 8-7 14-7-8-9-8V10q0-9 9-9z" fill="#17b3ab"/>
    <path d="M9 91h16M80 91h11" stroke="#17b3ab" stroke-width="4"/>`;
}
