// Only what plainly offends is refused, since a wrong refusal insults someone's own name. Reports catch the rest.
import lists from 'naughty-words';
import { RegExpMatcher, englishDataset, englishRecommendedTransformers } from 'obscenity';

/** Entries of the lists that are also names, or everyday words in one of our languages. */
const ORDINARY = new Set(
  `abo, dick, dyke, fu, hooker, kike, negro, cumming, cummings, dicks, dicky, booby, tit, tits, scat, semen,
  bimbo, bonze, fratze, kimme, lümmel, mufti, nackt, popel, rosette, schabracke, schiesser, vögeln,
  asesinato, asno, concha, drogas, heroína, infierno, maciza, maldito, marica, martillo, pinche, pis, trio, travesti,
  baiser, bander, bite, bitte, bourré, bourrée, chatte, con, folle, gerbe, gerber, gueule, jouir, meuf, pédale, péter,
  pipi, ramoner, tanche, trique, amador, aranha, ariano, bissexual, burro, cerveja, comer, consolo, corno, cu,
  frango assado, gozar, heterosexual, homem gay, homosexual, inferno, lésbica, lolita, mama, pau, pinto, saco,
  torneira, veado, xana, 3p, sm, xx, いたずら, エスコート, カント, グロ, しばり, スリット, ディック, なめ, ハードコア,
  ファンタジー, フィスト, フック, プレイボーイ, ぽっちゃり, ラティーナ, ラバー, レズビアン, ローター, ロリータ, 嫌い, 支配,
  女の子, 女王様, 女子高生, 人種, 挿入, 縛り, 噴出, 誘惑, 両性, 両刀, 殺人事件, 13., 13点, 九游, 他妈, 他娘, 他奶奶, 你妈,
  你全家, 你老闆, 刚度, 处女, 妈妈的, 成人, 激情, 祖宗, 私服, 老二, 老母, 老味, 粉腸, 野鸡, 靠北, 靠背`.split(/,\s*/),
);
const UNLISTED = ['hitler', 'big dick', 'my dick', 'big tits'];

/** A single character is part of too many names. */
const PHRASES = new Set(
  [lists.de, lists.es, lists.fr, lists.pt, lists.ja, lists.zh, UNLISTED]
    .flatMap((list) => list.map((phrase) => phrase.toLowerCase()))
    .filter((phrase) => [...phrase].length > 1 && !ORDINARY.has(phrase)),
);

/** This one sees through disguises such as sh1t, but also finds words inside Fukuda and Annalena. */
const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const NEVER_INNOCENT = /f+u+c+k|n+[i1]+gg+[e3a]|cunt|b[i1]tch|whore|faggot|asshole|cocksuck|blowjob|dildo/;
const ENDING = /^(s|e[sd]|[gt]?(y|ots?|ers?)|heads?|faces?|holes?|suckers?)?$/;

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

function hasEnglishWord(text: string): boolean {
  return english.getAllMatches(text).some(({ startIndex, endIndex }) => {
    const before = /\p{L}*$/u.exec(text.slice(0, startIndex))![0];
    const after = /^\p{L}*/u.exec(text.slice(endIndex + 1))![0];
    const word = before + text.slice(startIndex, endIndex + 1) + after;
    if (NEVER_INNOCENT.test(word)) return true;
    return !before && ENDING.test(after) && /^\S*\p{L}\S*$/u.test(word) && !ORDINARY.has(word);
  });
}

/** Whole words only. Chinese and Japanese have no spaces, so the segmenter says where theirs end. */
function hasListedPhrase(text: string): boolean {
  const edges = [...[...segmenter.segment(text)].map(({ index }) => index), text.length];
  return edges.some((start, place) => edges.slice(place + 1).some((end) => PHRASES.has(text.slice(start, end))));
}

/** In any of our languages, since every name is shown to everyone. */
export function isOffensive(name: string): boolean {
  const plain = name.normalize('NFKC');
  const spaced = plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[\d_.-]+/g, ' ');
  const joined = plain.replace(/(?<=(?<!\p{L})\p{L})[ _.-](?=\p{L}(?!\p{L}))/gu, '');
  return [...new Set([plain, spaced, joined])]
    .map((text) => text.toLowerCase())
    .some((text) => hasEnglishWord(text) || hasListedPhrase(text));
}
