import { polygon, ring, sparkle } from './gems.js';
import { around } from './svg.js';

export function crate(layers: number): string {
  const [frame, boards] = layers > 1 ? ['#c07f3e', '#7d4620'] : ['#f0b96b', '#b9772f'];
  const ironCorner = `<path d="M6 34V13q0-7 7-7h21v14H20v14z" fill="#b7c1d9" stroke="#39405e" stroke-width="2.5"/><circle cx="13.5" cy="13.5" r="2.6" fill="#39405e"/>`;
  const corner = layers > 1 ? ironCorner : '<circle cx="13.5" cy="13.5" r="2.2" fill="#6b3a14"/>';
  return `<rect x="6" y="6" width="88" height="88" rx="8" fill="${frame}" stroke="#4d2810" stroke-width="3.5"/>
    <path d="M20 20h60v60H20z" fill="${boards}"/>
    <path d="M35 20v60M50 20v60M65 20v60" stroke="#4d2810" stroke-opacity=".45" stroke-width="2"/>
    <g stroke="#4d2810" stroke-width="2.5">
    ${layers > 1 ? `<path d="M20 20h10l50 50v10H70L20 30z" fill="${frame}"/>` : ''}
    <path d="M80 20v10L30 80H20V70l50-50z" fill="${frame}"/><path d="M20 20h60v60H20z" fill="none"/></g>
    <path d="M22 11h56" stroke="#fff" stroke-opacity=".45" stroke-width="2.5"/>
    ${around(4, corner)}`;
}

export function stone(): string {
  return `<path d="M22 7h52l19 18v52L78 93H21L7 78V23z" fill="#666c88" stroke="#292b45" stroke-width="3.5"/>
    <path d="M23 9h50L68 22H28L21 31v38L9 77V24z" fill="#b3b8cf"/>
    <path d="M91 76L77 91H22l9-14h38l10-10z" fill="#4a4e6b"/>
    <path d="M28 22h40l11 11v34L69 77H31L21 69V31z" fill="#8c92ad"/>
    <path d="M58 22l-6 14 9 8-4 11M21 58l13 2 6 9" fill="none" stroke="#4a4e6b" stroke-width="2.5"/>
    <g fill="#b3b8cf"><circle cx="35" cy="38" r="2.5"/><circle cx="66" cy="64" r="3"/></g>`;
}

/** A cushion with a ragged edge, so that patches side by side read as one growth. */
export function moss(layers: number): string {
  const [deep, mid, tip] = layers > 1 ? ['#1d4d26', '#2f7031', '#5fa53f'] : ['#33691e', '#558b2f', '#9ccc4a'];
  const edge = around(4, [20, 40, 60].map((x) => `<circle cx="${x}" cy="${x === 20 ? 20 : 17}" r="14"/>`).join(''));
  const tuft = (x: number, y: number, radius: number): string =>
    `<circle cx="${x}" cy="${y + 3}" r="${radius}" fill="#12330f" opacity=".5"/><circle cx="${x}" cy="${y}" r="${radius}" fill="${mid}"/>
    <path d="M${x - radius * 0.6} ${y - 2}q2-${radius * 0.5} ${radius * 0.7}-${radius * 0.55}" fill="none" stroke="${tip}" stroke-width="4"/>`;
  return `<g fill="#0f2a10" stroke="#0f2a10" stroke-width="6">${edge}</g><g fill="${deep}">${edge}<path d="M18 18h64v64H18z"/></g>
    ${tuft(27, 26, 16)}${tuft(71, 25, 17)}${tuft(49, 43, 18)}${tuft(24, 61, 15)}${tuft(76, 59, 15)}${tuft(48, 75, 16)}
    <g fill="#e6ffa8"><circle cx="78" cy="31" r="2.6"/><circle cx="56" cy="48" r="2.2"/><circle cx="20" cy="82" r="2.6"/><circle cx="80" cy="82" r="2.2"/></g>`;
}

/** A stone well that brims with moss: grey, as everything unbreakable is. */
export function nest(): string {
  return `<rect x="5" y="5" width="90" height="90" rx="22" fill="#4a4e6b" stroke="#292b45" stroke-width="3.5"/>
    ${around(8, '<path d="M36 12q14-5 28 0l-5 15q-9-3-18 0z" fill="#a3a9c2" stroke="#292b45" stroke-width="2.5"/>', 22)}
    <radialGradient id="spore"><stop stop-color="#f4ffb0"/><stop offset=".55" stop-color="#8fd130"/><stop offset="1" stop-color="#24591a"/></radialGradient>
    ${around(4, '<path d="M43 30q-2-16 7-19 9 3 7 19z" fill="#6aa832" stroke="#12330f" stroke-width="2.5"/>')}
    <circle cx="50" cy="50" r="25" fill="url(#spore)" stroke="#12330f" stroke-width="3"/>
    <path d="M50 50q6-1 6 5t-8 7q-11-2-10-13t14-12" fill="none" stroke="#24591a" stroke-width="3.5"/>`;
}

export function barrel(layers: number): string {
  const [light, wood, hoop] = layers > 1 ? ['#c98446', '#7d4620', '#ffcf40'] : ['#f5c27c', '#b9702c', '#c4cde2'];
  const body = 'M27 14C11 36 11 64 27 87q23 9 46 0c16-23 16-51 0-73z';
  const hoops = 'M19 31q31 11 62 0M18 66q32 12 64 0';
  return `<linearGradient id="stave"><stop stop-color="${wood}"/><stop offset=".3" stop-color="${light}"/><stop offset="1" stop-color="${wood}"/></linearGradient>
    <g stroke="#3d1e0a" fill="none"><path d="${body}" fill="url(#stave)" stroke-width="4"/>
    <path d="M38 20q-9 35 0 70M50 20v71M62 20q9 35 0 70" stroke-opacity=".5" stroke-width="2"/>
    <path d="${hoops}" stroke-width="11"/><path d="${hoops}" stroke="${hoop}" stroke-width="6"/>
    <ellipse cx="50" cy="15" rx="23" ry="7" fill="${light}" stroke-width="3.5"/></g>`;
}

export function shield(layers: number): string {
  const outline = 'M50 7q17 11 37 10c2 37-9 61-37 77C22 78 11 54 13 17q20 1 37-10z';
  return `<path d="${outline}" fill="${layers > 1 ? '#ffcf40' : '#dfe5f5'}" stroke="#171034" stroke-width="4"/>
    <path d="M50 18q13 7 28 8c0 27-8 44-28 57C30 70 22 53 22 26q15-1 28-8z" fill="#46507a" stroke="#171034" stroke-width="2"/>
    <path d="M50 19q13 7 27 8c0 26-8 43-27 55z" fill="#2b3154"/>
    ${polygon(ring(8, [21, 8], 48), 'fill="#dfe5f5"')}${sparkle(20, 21, 9)}`;
}
