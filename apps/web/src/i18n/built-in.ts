// Stands in for fetched.ts outside a browser, where tests and the build's tools need English at once.
export { findEnglish as findMessage } from '@spinneret/words/english';

export const language: string = 'en';
