// Traditional names of openings: the name, the moves from the start, and any native name. The English
// names of Russian and French openings are plain renderings, and not established names.
//
// After each row come the sources that give the name for these moves, for a transposition of them, or
// for a longer line through the position. A source that is likely to repeat another is left out.

export type Row = readonly [name: string, moves: string, native?: string];

// acf         American Checker Federation, http://www.acfcheckers.com/crossold.html
// cb          The three-move deck in CheckerBoard, github.com/eygilbert/CheckerBoard, utility.c
// eb1911      Encyclopaedia Britannica (1911), "Draughts", https://en.wikisource.org/wiki/Page:EB1911_-_Volume_08.djvu/572 (public domain)
// fortman     R. L. Fortman, The First Twenty Moves, https://www.angelfire.com/blues/scare/Checkers/ (9-13.html and its sister pages)
// golden      github.com/tannergolden/tannergolden, .github/scripts/checkers_names.py (MIT); a compilation, listed where it cites a work that the row does not
// irish       https://irishdraughts.org/openings.html
// jsbook      The opening list of class CheckersAI in checkers-ai.js, public on GitHub (repository not identified; it has some errors); probably related to "start"
// orac        github.com/orac81/Orac-Draughts, readme.md (program under GPL-3.0)
// principles  Comments in github.com/wiegerw/pdn, games/succeed/Principles of Strategy.pdn
// raven       github.com/bcorfman/raven-checkers, training/Openings (MIT-0), after F. Reinfeld, How to Win at Checkers
// start       https://startcheckers.com/11-15-openings/
// traps       Game titles and comments in github.com/wiegerw/pdn, games/succeed/Tricks traps and shots.pdn
export const ENGLISH: readonly Row[] = [
  ['Edinburgh', '9-13'], // fortman, irish, orac, golden
  ['Double Corner', '9-14'], // fortman, orac, golden
  ['Denny', '10-14'], // fortman, irish, orac, golden
  ['Kelso', '10-15'], // fortman, irish, orac, golden
  ['Old Faithful', '11-15'], // irish, golden
  ['Bristol', '11-16'], // fortman, irish, orac, golden
  ['Dundee', '12-16'], // irish, orac, golden
  ['Kelso Cross', '10-15 23-18'], // eb1911, golden
  ['Switcher', '11-15 21-17'], // golden, jsbook, traps
  ['Single Corner', '11-15 22-18'], // raven, orac, golden, jsbook
  ['Cross', '11-15 23-18'], // start, raven, orac, golden, traps
  ['Second Double Corner', '11-15 24-19'], // orac, golden, jsbook
  ['Ayrshire Lassie', '11-15 24-20'], // eb1911, start, golden, traps
  ['Leeds', '11-16 21-17'], // fortman
  ['Bristol Cross', '11-16 23-18'], // golden, jsbook
  ['Paisley', '11-16 24-19'], // golden, jsbook, traps
  ['Dyke', '11-15 22-17 15-19'], // start, golden
  ["Will o' the Wisp", '11-15 23-19 9-13'], // golden, jsbook
  ['White Dyke', '11-15 22-17 8-11 17-14'], // principles, jsbook
  ['Boston', '11-15 22-17 9-13 17-14'], // start
  ['Maid of the Mill', '11-15 22-17 8-11 17-13 15-18'], // start, golden
  ['Douglas', '11-15 22-17 8-11 17-13 4-8 25-22'], // start
  ['Waterloo', '11-15 23-18 8-11 18-14'], // golden, jsbook
  ['Crescent Cross', '11-15 23-18 8-11 26-23'], // traps
  ['Slip Cross', '11-15 23-18 8-11 27-23 11-16'], // start
  ['Nailor', '11-15 23-19 8-11 26-23'], // start
  ['Alma', '11-15 23-19 8-11 22-17 3-8'], // start, golden
  ['Old Fourteenth', '11-15 23-19 8-11 22-17 4-8'], // start, orac, golden
  ['Laird and Lady', '11-15 23-19 8-11 22-17 9-13'], // start, golden, traps
  ['Laird and Lady Refused', '11-15 23-19 8-11 22-17 9-13 25-22'], // start
  ['Black Doctor', '11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14'], // start
  ['Glasgow', '11-15 23-19 8-11 22-17 11-16'], // start, raven, golden
  ['Centre', '11-15 23-19 8-11 22-17 15-18'], // start
  ['Defiance', '11-15 23-19 9-14 27-23'], // start, orac, golden
  ['Fife', '11-15 23-19 9-14 22-17 5-9'], // start, golden, traps
  ['Souter', '11-15 23-19 9-14 22-17 6-9'], // golden, jsbook, traps
  ['Whilter', '11-15 23-19 9-14 22-17 7-11'], // golden, jsbook
  ["Oliver's Twister", '11-16 21-17 8-11 17-14'], // fortman
  ['Paisley Bust', '11-16 24-19 8-11 22-18 4-8 18-14'], // principles
  ['Double Corner Dyke', '9-14 22-17 11-15 25-22 15-19'], // principles
  ['Goose Walk', '11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22 12-16 24-20 10-15 27-24'], // orac, traps
  ['Dreaded Edinburgh', '9-13 22-18 6-9'], // cb
  ['Inferno', '9-13 22-18 10-14'], // cb
  ['Edinburgh Single', '9-13 22-18 11-15'], // acf, cb
  ['Wilderness I', '9-13 22-18 11-16'], // acf, cb
  ['Wilderness II', '9-13 23-18 11-16'], // acf, cb
  ['Twilight Zone', '9-13 24-20 11-16'], // cb
  ['Dundee Barred', '9-13 24-20 12-16'], // cb
  ['Double Cross', '9-14 23-18 14x23'], // acf, cb
  ['Rattlesnake', '9-14 23-19 10-15'], // acf, cb
  ['Black Hole', '10-14 22-17 9-13'], // cb
  ['Gemini I', '10-14 22-17 11-16'], // cb
  ["Fraser's Inferno", '10-14 22-18 7-10'], // cb
  ['White Doctor', '10-14 22-18 12-16'], // acf, cb
  ['Diabolical Denny', '10-14 23-19 7-10'], // cb
  ['Nemesis', '10-14 24-19 6-10'], // acf
  ['Octopus', '10-15 21-17 7-10'], // acf, cb
  ['Tyne', '10-15 21-17 9-13'], // cb
  ['Nutcracker', '10-15 22-17 9-14'], // cb
  ['Skullcracker', '10-15 22-17 15-19'], // acf, cb
  ['Gemini II', '10-15 23-19 11-16'], // cb
  ['Shark', '11-16 21-17 10-14'], // cb
  ['Cheetah', '11-16 22-18 10-15'], // cb
  ['Black Widow', '11-16 23-19 16x23'], // cb
  ['Skunk', '12-16 24-20 10-15'], // cb
];

// abatsiev    Opening tags in github.com/wiegerw/pdn, games/fail/abatsiev.pdn
// igin        S. Igin, Методический словарь. Русские шашки, https://knigalit.ru/avtori/sasha-igin/book3608338/chitat/?page=10
// kombi       https://kombinashki.ru/debyuty9.php and https://kombinashki.ru/debyuty11.php
// narod       https://draughts.narod.ru/articles/teorii_hahehnyx_nahal_i_metodax_ee_izuhenia.htm
// nifont      The opening book of Nifont's Russian Checkers 4.x (2004-2011), public on GitHub (repository not identified; GPL-2.0)
// rubook      The list openingDefinitions in a JavaScript draughts game, public on GitHub (repository not identified; it has some errors)
// ruwiki      Russian Wikipedia, "Список дебютов (русские шашки)" and linked articles (CC BY-SA), at second hand, from an Uzbek opening trainer that credits them
// tavlei      https://plus.gambler.ru/tavlei/theory/theory_7.htm
// vsem        https://www.shashkivsem.ru/kak-pobedit-v-debyute-chernymi
// prettier-ignore
export const RUSSIAN: readonly Row[] = [
  ["Bodyansky's Game", 'a3-b4 b6-a5', 'Игра Бодянского'], // ruwiki, nifont, abatsiev
  ['Reversed City Game', 'c3-b4 f6-e5 e3-f4 g7-f6 b4-a5 f6-g5 b2-c3 g5xe3 d2xf4', 'Обратная городская партия'], // ruwiki, nifont
  ['Blind Game', 'c3-b4 f6-e5 e3-f4 e7-f6 b4-a5 f6-g5 f2-e3 g5-h4 g1-f2', 'Слепая партия'], // ruwiki
  ['Reversed Stake', 'c3-b4 f6-e5 g3-h4 e5-f4 e3xg5 h6xf4', 'Обратный кол'], // ruwiki, nifont, vsem
  ['Poke', 'c3-b4 f6-g5 b4-c5', 'Тычок'], // ruwiki
  ['Poke', 'c3-d4 f6-g5 d4-c5 b6xd4 e3xc5 d6xb4 a3xc5', 'Тычок'], // nifont
  ['Reversed Poke', 'c3-b4 f6-g5 b2-c3 g5-f4', 'Обратный тычок'], // ruwiki
  ["Blinder's Game", 'c3-b4 f6-g5 d2-c3', 'Игра Блиндера'], // ruwiki
  ['Jamb', 'c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 b6-c5', 'Косяк'], // ruwiki, nifont
  ['Reversed Jamb', 'c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 f6-e5', 'Обратный косяк'], // ruwiki, nifont
  ['Stake', 'c3-d4 b6-a5 d4-c5', 'Кол'], // ruwiki, nifont
  ['Double Stake', 'c3-d4 b6-a5 d4-c5 d6xb4 a3xc5 f6-g5 b2-c3 g7-f6 g3-h4 g5-f4 e3xg5 h6xf4', 'Двойной кол'], // ruwiki
  ['New Opening', 'c3-d4 b6-c5 d4xb6 a7xc5', 'Новое начало'], // ruwiki
  ['City Game', 'c3-d4 d6-c5 b2-c3 f6-g5', 'Городская партия'], // ruwiki, narod, nifont, abatsiev
  ['City Game', 'c3-d4 d6-c5 d2-c3 f6-g5', 'Городская партия'], // narod, nifont, rubook
  ['City Game Declined', 'c3-d4 d6-c5 d2-c3 f6-g5 g3-h4 g5-f4 e3xg5 h6xf4', 'Отказанная городская партия'], // ruwiki
  ['Old Game', 'c3-d4 d6-c5 b2-c3 e7-d6', 'Старая партия'], // ruwiki, nifont
  ['Playback', 'c3-d4 d6-c5 b2-c3 c7-d6 c3-b4 b6-a5 d4xb6 a5xc7', 'Отыгрыш'], // ruwiki, nifont
  ['Playback Declined', 'c3-d4 d6-c5 b2-c3 c7-d6 c3-b4 f6-e5 d4xf6 g7xe5', 'Отказанный отыгрыш'], // ruwiki
  ['Crossroads', 'c3-d4 d6-e5 b2-c3 e7-d6 e3-f4', 'Перекрёсток'], // ruwiki, nifont, abatsiev
  ['Reversed Crossroads', 'c3-d4 d6-e5 b2-c3 e7-d6 g3-h4', 'Обратный перекрёсток'], // ruwiki, nifont, igin
  ['Little Fork', 'c3-d4 d6-e5 g3-f4', 'Вилочка'], // ruwiki
  ["Romanychev's Game", 'c3-d4 f6-e5', 'Игра Романычева'], // ruwiki
  ['Fatal Opening', 'c3-d4 f6-e5 d4xf6 g7xe5 a3-b4', 'Гибельное начало'], // ruwiki
  ["Medkov's Game", 'c3-d4 f6-g5 b2-c3 g7-f6 a1-b2 d6-c5 g3-h4', 'Игра Медкова'], // ruwiki, abatsiev
  ['Leningrad Defence', 'c3-d4 f6-g5 b2-c3 g7-f6 c3-b4 b6-a5 d4-c5', 'Ленинградская защита'], // ruwiki, abatsiev
  ["Kogan's Game", 'c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 d6-e5 d4xf6 g7xe5', 'Игра Когана'], // ruwiki
  ['Kiev Defence', 'c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 h6-g5', 'Киевская защита'], // ruwiki, kombi
  ["Ivashko's Opening", 'c3-d4 f6-g5 d2-c3', 'Начало Ивашко'], // ruwiki
  ["Kukuev's Sacrifice", 'c3-d4 f6-g5 d4-c5 b6xd4 e3xc5 d6xb4 a3xc5 g5-f4', 'Жертва Кукуева'], // abatsiev, rubook
  ['Central Game', 'c3-d4 f6-g5 g3-f4 g7-f6 b2-c3', 'Центральная партия'], // ruwiki, nifont, tavlei
  ['Attack on g5', 'c3-d4 f6-g5 g3-h4', 'Атака шашки g5'], // ruwiki
  ["Reversed Bodyansky's Game", 'c3-d4 h6-g5 g3-h4', 'Обратная игра Бодянского'], // ruwiki, nifont
  ["Filippov's Game", 'e3-d4', 'Игра Филиппова'], // ruwiki, kombi, nifont, abatsiev
  ["Shmulyan's Game", 'e3-f4 f6-g5 c3-b4', 'Игра Шмульяна'], // ruwiki
  ["Bobrov's Game", 'e3-f4 f6-g5 d2-e3', 'Игра Боброва'], // ruwiki
  ['Matasov-Petrov Game', 'e3-f4 f6-g5 f4-e5 d6xf4 g3xe5', 'Игра Матасова — Петрова'], // ruwiki
  ["Kaulen's Game", 'g3-f4 f6-e5 h2-g3', 'Игра Каулена'], // ruwiki, kombi, nifont
  ['Reversed Little Fork', 'g3-f4 f6-e5 c3-d4', 'Обратная вилочка'], // ruwiki
  ["Petrov's Game", 'g3-h4 b6-a5', 'Игра Петрова'], // ruwiki, nifont
];

// course      "Section 2. The Opening of the Game", index of openings, https://docslib.org/doc/4947577/section-2-the-opening-of-the-game
// couttet     A. Couttet, Étude des ouvertures du jeu de dames, https://doczz.fr/doc/796443/etude-des-ouvertures-du-jeu-de-dames
// quest       github.com/kazeDraughts/DraughtsQuest, src/story/academy.js (MIT), after J.-P. Dubois, Le système Keller
// prettier-ignore
export const INTERNATIONAL: readonly Row[] = [
  ['Symmetrical Variation', '32-28 19-23'], // course
  ['Chefneux Opening', '32-28 18-23'], // course
  ['Chefneux Opening, Fox', '32-28 18-23 33-29 23x32 37x28 20-25'], // course
  ['Chefneux Opening, Modern Variation', '32-28 18-23 33-29 23x32 37x28 17-22 28x17 11x22'], // course
  ['Classical Opening', '33-28', 'Ouverture classique'], // couttet
  ['Classical Game', '33-28 18-23', 'Partie classique'], // couttet
  ['Keller System', '33-29 17-22 39-33 11-17 44-39 6-11 50-44 1-6 31-26 16-21', 'Système Keller'], // quest
  ['Keller System, Chizhov Variation', '33-29 17-22 39-33 11-17 44-39 6-11 50-44 1-6 31-26 16-21 29-24', 'Système Keller, variante Chizhov'], // quest
];
