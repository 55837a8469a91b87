import { expect, it } from 'vitest';
import { isOffensive } from './offensive.ts';

const names = (text: string) => text.split(/,\s*/);

it('lets ordinary names through, in every language', () => {
  const ordinary = names(`Scunthorpe, Dickens, Emily Dickinson, Dick Van Dyke, Penistone, Cummings, Hancock, Cockburn,
    Sussex, Sexton, Cassandra, Titus, Pussycat, Blue Tit, Class 455, Room 717, Ana L, A. S. Smith, Bass Hitter, Therapist,
    Annalena, Fuchs, Dicke Berta, Gerber, Wankel, Bitte schön, Analía, Concha, Kike, Gato Negro, Café con leche,
    Montenegro, Computadora, Arsène, Pissarro, Conan, Cunégonde, Petit Chat, Aranha, Pinto, Fagundes, Assunção, Mama,
    Fukuda, Yamashita, Shitara, Fukushima, 鳩山, 川尻, 幹太, 山田太郎, カントク, ファンタジー, さくら, Fu Kai, Du Fu,
    Shiting, Wang Kai, 李小龙, 王奶奶, 个性, 处女座, 张成人, Anusha, Semenov, Péter, Nazim, Nigel`);
  expect(ordinary.filter(isOffensive)).toEqual([]);
});

it('knows plainly offensive names, in every language and in disguise', () => {
  const offensive =
    names(`Fuck You, fuckyou, motherfucker, FuckFace99, f u c k, F.U.C.K, ｆｕｃｋ, fuuuck, sh1t, Shithead,
    ShitLord, shit_lord, Asshole, dickhead, Big Dick, cunt, n1gger, Faggot, Wanker, Bitch, Cocksucker, Hitler88, Arschloch,
    Du Hurensohn, Hijo de puta, Gilipollas, Connard, Sale pute, Caralho, Filho da puta, まんこ, ちんこ太郎, 傻逼, 操你妈`);
  expect(offensive.filter((name) => !isOffensive(name))).toEqual([]);
});
