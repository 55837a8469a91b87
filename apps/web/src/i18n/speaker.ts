import { createSpeaker } from '@spinneret/words';
import { findMessage, language } from '#messages';

export const { t, say, partsOf } = createSpeaker(language, findMessage);
