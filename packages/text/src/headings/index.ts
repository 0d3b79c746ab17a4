export { findBoilerplate } from './find-boilerplate.js';
export { findOutline } from './find-outline.js';
export { isBoilerplate } from './is-boilerplate.js';
export { sectionsOfHeading } from './sections-of-heading.js';
