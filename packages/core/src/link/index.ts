export { LINK_LIMITS, makeLink, parseLink } from './link.js';
