import { brazilian, russian } from '../../core/index.js';
import { openingsOn } from './cards.js';
import { createDeck, type Deck } from './deck.js';

const CARDS = [
  'a3b4 b6a5 b2a3 a7b6 a1b2 d6c5,a3b4 b6a5 b2a3 c7b6 c1b2 d6e5,a3b4 b6a5 b2a3 c7b6 g3h4 f6e5,a3b4 b6a5 b2a3 f6e5 g3h4,a3b4 b6a5 e3d4 a7b6 f2e3 b8a7,a3b4 b6a5 e3d4 a7b6 f2e3 d6c5,a3b4 b6a5 e3d4 a7b6 f2e3 f6e5,a3b4 b6a5 e3d4 a7b6 f2e3 h6g5,a3b4 b6a5 e3d4 d6c5 b4d6 c7e5,a3b4 b6a5 g3h4 f6e5 h2g3,a3b4 b6c5 b4a5 c5b4 e3d4 f6e5,a3b4 b6c5 b4a5 c5b4 e3d4 f6g5,a3b4 b6c5 b4a5 c5b4 e3d4 h6g5,a3b4 b6c5 b4a5 c5b4 g3f4 f6e5,a3b4 b6c5 b4a5 c5b4 g3h4,a3b4 d6c5 b4d6 e7c5 g3h4',
  'a3b4 d6c5 b4d6 c7e5 e3f4,a3b4 d6e5 b4a5 f6g5 e3f4,a3b4 d6e5 b2a3 f6g5,a3b4 d6e5 b2a3 f6g5 g3f4,a3b4 d6e5 e3d4 h6g5 b4a5,a3b4 f6e5 g3h4 g7f6 f2g3,a3b4 f6g5 b4a5 g7f6 e3d4,a3b4 f6g5 b2a3 e7f6 e3d4,a3b4 h6g5 b2a3 g5f4,c3b4 b6a5 d2c3 f6e5 g3h4 c7b6,c3b4 b6a5 d2c3 h6g5,c3b4 b6a5 e3f4,c3b4 b6a5 g3h4 a5c3 b2d4 d6e5,c3b4 b6c5 b2c3 f6e5 e3d4,c3b4 b6c5 b2c3 f6g5 e3d4,c3b4 b6c5 d2c3 a7b6',
  'c3b4 b6c5 d2c3 f6e5,c3b4 b6c5 d2c3 f6e5 e3f4 e7f6,c3b4 b6c5 d2c3 f6e5 g3h4 a7b6,c3b4 b6c5 d2c3 f6e5 g3h4 g7f6,c3b4 b6c5 e3d4 c5e3 f2d4 c7b6,c3b4 b6c5 e3d4 c5e3 f2d4 d6e5,c3b4 d6c5 b4d6 e7c5 g3f4 b6a5,c3b4 d6c5 b4d6 c7e5 g3h4 b6a5,c3b4 d6e5 d2c3 f6g5,c3b4 d6e5 g3h4 c7d6,c3b4 f6e5 b2c3 g7f6 c1b2 f6g5,c3b4 f6e5 b2c3 g7f6 e3d4,c3b4 f6e5 d2c3 g7f6,c3b4 f6g5 e3d4 e7f6,c3b4 f6g5 e3d4 g5f4,c3b4 h6g5 b4a5 g5h4 e3d4',
  'c3b4 h6g5 g3f4 g5h4 f4g5 b6a5,c3d4 b6a5 b2c3 a7b6 e3f4,c3d4 b6a5 b2c3 a7b6 g3f4,c3d4 b6a5 b2c3 d6e5,c3d4 b6a5 b2c3 f6e5,c3d4 b6a5 b2c3 h6g5 a1b2,c3d4 b6a5 d2c3 d6e5 g3f4,c3d4 b6a5 d2c3 d6e5 g3h4,c3d4 b6a5 d2c3 f6g5 g3h4 a7b6,c3d4 b6a5 e3f4 d6c5,c3d4 b6a5 e3f4 c7b6 d2e3 d6c5,c3d4 b6a5 e3f4 c7b6 f2e3 a5b4,c3d4 b6a5 e3f4 f6g5 f2e3 a5b4,c3d4 b6a5 g3f4 d6e5,c3d4 b6a5 g3f4 f6e5 d4f6 e7g5,c3d4 b6c5 d4b6 a7c5 b2c3 d6e5',
  'c3d4 b6c5 d4b6 c7a5,c3d4 b6c5 d4b6 c7a5 e3d4,c3d4 d6c5 d2c3 f6e5,c3d4 d6c5 g3h4 f6e5,c3d4 d6e5 b2c3 e5f4 e3g5 f6h4,c3d4 d6e5 g3h4 e5c3 b2d4 f6e5,c3d4 f6e5 d4f6 g7e5 g3h4,c3d4 f6g5 b2c3 e7f6 a1b2,c3d4 f6g5 b2c3 g7f6 a1b2 d6e5,c3d4 f6g5 d2c3 e7f6 e1d2 b6c5,c3d4 f6g5 g3h4 d6c5 h4f6 e7g5,c3d4 f6g5 g3h4 e7f6,c3d4 h6g5 b2c3 g5h4,c3d4 h6g5 b2c3 g5h4 c3b4 d6e5,c3d4 h6g5 g3f4 g5h4 f4g5 d6c5,c3d4 h6g5 g3f4 g5h4 f4g5 d6e5',
  'c3d4 h6g5 g3f4 g5h4 f4g5 f6e5,e3d4 b6a5 f2e3 a7b6,e3d4 b6a5 f2e3 d6e5 g3h4 a7b6,e3d4 b6a5 f2e3 d6e5 g3h4 c7b6,e3d4 b6a5 f2e3 f6e5,e3d4 b6a5 f2e3 f6g5 g1f2 g5h4,e3d4 b6a5 f2e3 h6g5 g1f2,e3d4 b6a5 g3f4 f6g5,e3d4 b6c5 d4b6 c7a5,e3d4 b6c5 d4b6 c7a5 a3b4 a7b6,e3d4 b6c5 d4b6 c7a5 a3b4 h6g5,e3d4 d6c5 c3b4 c5e3 f2d4 f6g5,e3d4 d6c5 c3b4 c5e3 d2f4 c7d6,e3d4 d6c5 g3h4 c5e3 f2d4 b6a5,e3d4 d6e5 a3b4 c7d6,e3d4 d6e5 a3b4 e7d6',
  'e3d4 d6e5 g3f4 e5g3 f2h4 h6g5,e3d4 f6e5 d4f6 g7e5 a3b4 h6g5,e3d4 f6e5 d4f6 e7g5 f2e3,e3d4 f6g5 f2e3 b6c5,e3d4 f6g5 f2e3 e7f6,e3d4 f6g5 f2e3 e7f6 g1f2 b6c5,e3d4 f6g5 g3h4 b6a5,e3d4 f6g5 g3h4 e7f6,e3d4 f6g5 g3h4 g7f6,e3d4 h6g5 c3b4 g5f4,e3d4 h6g5 c3b4 g5h4,e3d4 h6g5 f2e3 g5f4,e3f4 b6a5 d2e3 a7b6 c3d4 d6c5,e3f4 b6a5 d2e3 c7b6 c1d2 f6e5,e3f4 b6a5 f2e3 a7b6 g1f2 f6g5,e3f4 b6a5 f2e3 f6e5 c3d4',
  'e3f4 b6c5 d2e3 a7b6 c3d4 f6g5,e3f4 b6c5 f2e3 c7b6 c3d4 f6e5,e3f4 d6c5 c3b4 e7d6,e3f4 d6c5 c3b4 e7d6 g3h4 d6e5,e3f4 d6c5 d2e3,e3f4 d6c5 f2e3,e3f4 d6c5 g3h4 e7d6 h2g3 f6e5,e3f4 d6e5,e3f4 d6e5 f4d6 e7c5 d2e3,e3f4 d6e5 f4d6 c7e5 d2e3 f6g5,e3f4 f6e5 c3d4 e5c3 b2d4,e3f4 f6e5 d2e3,e3f4 f6e5 d2e3 b6a5 a3b4 c7b6,e3f4 f6g5 c3b4 g5e3 f2d4,e3f4 f6g5 f2e3 g5h4 g1f2 b6a5,e3f4 f6g5 f2e3 g5h4 g1f2 d6e5',
  'g3f4 b6a5 h2g3 a7b6 g3h4 d6e5,g3f4 d6c5 c3b4 b6a5,g3f4 d6c5 c3d4 e7d6,g3f4 d6c5 h2g3 e7d6 g3h4 f6e5,g3f4 d6e5,g3f4 d6e5 f4d6 c7e5 f2g3 b8c7,g3f4 d6e5 f4d6 c7e5 a3b4,g3f4 d6e5 f4d6 e7c5 h2g3,g3f4 f6e5 a3b4 e5g3 f2h4 g7f6,g3f4 f6e5 e3d4,g3f4 f6e5 f2g3 e7f6 a3b4,g3h4 b6a5 f2g3 a7b6 g1f2 f6g5,g3h4 b6a5 f2g3 d6e5 e3d4,g3h4 b6a5 f2g3 f6e5 e3d4,g3h4 b6a5 f2g3 h6g5 g1f2,g3h4 b6a5 h2g3 f6e5 e3d4',
  'g3h4 b6c5 c3d4 f6e5,g3h4 b6c5 e3d4 c5e3 d2f4 c7b6,g3h4 b6c5 e3d4 c5e3 f2d4 d6e5,g3h4 d6c5 f2g3 f6e5 e3d4,g3h4 d6c5 h2g3 f6e5,g3h4 d6e5 a3b4 c7d6,g3h4 d6e5 h2g3 b6c5,g3h4 d6e5 h2g3 c7d6,g3h4 f6e5 c3d4 e5c3 b2d4 b6a5,g3h4 f6e5 e3d4 d6c5,g3h4 f6e5 e3f4 e5g3 h2f4 b6a5,g3h4 f6e5 f2g3 g7f6,g3h4 f6g5 h4f6 g7e5 a3b4 f8g7,g3h4 f6g5 h4f6 g7e5 e3d4 f8g7,g3h4 f6g5 h4f6 e7g5 e3d4,g3h4 h6g5 e3f4 g5e3 d2f4 b6a5',
  'g3h4 h6g5 e3f4 g5e3 d2f4 b6c5,g3h4 h6g5 h2g3 g7h6,c3b4 d6c5,a1>a5 a7>h4,a1>a5 b6>g5,a1>a5 b6>h4,a1>a5 f6>h4,a1>a5 g7>e5,a1>a5 g7>g5,a1>a5 g7>h4,a1>a5 h6>b4,a1>b4 a7>a5,a1>b4 a7>g5,a1>b4 d6>g5,a1>b4 h6>g5,a1>d4 a7>c5',
  'a1>d4 a7>f4,a1>d4 b6>c5,a1>d4 f6>e5,a1>d4 h8>e5,a1>d4 h6>g5,a1>c5 g7>g5,a1>e5 d6>g5,a1>f4 b6>c5,a1>f4 c7>a5,a1>f4 d6>c5,a1>f4 e7>e5,a1>f4 f6>e5,a1>g5 d6>e5,a3>a5 a7>a3,a3>a5 b6>a3,a3>a5 d6>b4',
  'a3>a5 f6>a3,a3>a5 h6>a3,a3>a5 h6>b4,a3>a5 h6>e5,a3>b4 b6>a3,a3>b4 d6>a3,a3>b4 e7>a5,a3>b4 h6>a3,a3>b4 h8>a3,a3>c5 b6>a3,a3>c5 d6>a3,a3>c5 f6>a3,a3>c5 g7>a3,a3>c5 h8>a3,a3>d4 b6>a3,a3>d4 e7>c5',
  'a3>d4 f6>a3,a3>d4 g7>a3,a3>d4 g7>a5,a3>d4 h8>a3,a3>d4 h8>h4,a3>e5 a7>c5,a3>e5 b6>a3,a3>e5 g7>a3,a3>e5 h8>a3,a3>f4 a7>c5,a3>f4 c7>c5,a3>g5 a7>a3,a3>g5 b6>a3,a3>g5 c7>a3,a3>g5 d6>a3,a3>g5 d6>c5',
  'a3>g5 f6>a3,a3>g5 g7>a3,a3>g5 h8>a3,a3>h4 a7>a3,a3>h4 c7>a3,a3>h4 d6>a3,a3>h4 e7>a3,a3>h4 e7>a5,a3>h4 f6>a3,a3>h4 f6>c5,a3>h4 f6>e5,a3>h4 g7>a3,a3>h4 g7>a5,a3>h4 g7>c5,a3>h4 g7>e5,a3>h4 h6>a3',
  'a3>h4 g7>e5,a3>h4 h6>a3,- a7>a5,- a7>h4,- a7>c5,b2>a5 -,b2>a5 a7>e5,b2>a5 a7>h4,b2>a5 b6>b4,b2>a5 f6>e5,b2>b4 d6>g5,b2>b4 h6>e5,b2>c5 g7>g5,b2>d4 a7>g5,b2>d4 b6>c5,b2>d4 f6>c5',
  'b2>d4 f6>e5,b2>e5 g7>a5,b2>e5 g7>h4,b2>f4 d6>c5,b2>g5 d6>e5,b2>g5 g7>a5,b2>g5 h6>e5,b2>g5 h8>a5,b2>h4 b6>a5,b2>h4 g7>e5,b2>h6 h6>a5,b2>h6 h6>e5,b2>h6 h6>f4,- b6>h4,c1>a5 a7>c5,c1>a5 f8>h4',
  'c1>h4 f6>g5,c3>a5 a7>g5,c3>a5 d6>g5,c3>b4 a7>a5,c3>b4 a7>e5,c3>b4 a7>h4,c3>c5 f6>g5,c3>c5 g7>e5,c3>c5 g7>h4,c3>d4 a7>e5,c3>a5 h6>e5,c3>d4 e7>e5,c3>d4 f6>c5,c3>d4 h8>g5,c3>d4 h6>e5,c3>e5 g7>a5',
  'c3>e5 g7>g5,c3>f4 a7>e5,c3>f4 f6>b4,c3>f4 f6>e5,c3>f4 h8>h4,c3>f4 h6>c5,c3>g5 a7>a5,c3>g5 a7>e5,c3>g5 b6>c5,c3>g5 c7>c5,c3>g5 c7>e5,c3>g5 g7>c5,c3>g5 g7>e5,c3>g5 h8>a5,c3>h4 -,c3>h4 a7>g5',
  'c3>h4 f6>e5,c3>h4 g7>c5,c3>h4 h6>c5,c3>h6 h6>a5,- c7>a5,- c7>g5,d2>a5 -,d2>a5 b6>h4,d2>a5 e7>g5,d2>a5 g7>e5,d2>b4 -,d2>d4 b6>g5,d2>b4 a7>g5,d2>b4 a7>h4,d2>b4 h8>g5,d2>b4 h8>h4',
  'd2>c5 a7>d2,d2>c5 b6>g5,d2>c5 d6>h4,d2>d4 -,d2>d4 a7>g5,d2>d4 a7>h4,d2>d4 c7>h4,d2>d4 d6>h4,d2>d4 f6>g5,d2>d4 h8>h4,d2>d4 h6>g5,d2>e5 g7>h4,d2>f4 -,d2>f4 b6>c5,d2>f4 d6>a5,d2>f4 e7>a5',
  'd2>g5 h6>h4,d2>h4 b6>c5,d2>h4 e7>c5,d2>h4 g7>e5,d2>h4 h6>e5,- d6>a5,- d6>g5,- d6>h4,e3>a5 -,e3>a5 a7>e5,e3>a5 a7>g5,e3>a5 b6>c5,e3>d4 d6>h4,e3>a5 d6>e5,e3>a5 e7>g5,e3>a5 f6>b4',
  'e3>a5 g7>b4,e3>a5 h8>e5,e3>a5 h8>h4,e3>b4 -,e3>b4 a7>c5,e3>b4 a7>e5,e3>b4 a7>h4,e3>b4 b6>g5,e3>b4 f6>e5,e3>b4 h8>e5,e3>b4 h8>h4,e3>b6 b6>b4,e3>c5 d6>g5,e3>d4 -,e3>d4 a7>e5,e3>d4 a7>g5',
  'e3>d4 d6>a5,e3>f4 -,e3>f4 d6>a5,e3>f4 g7>a5,e3>f6 f6>b4,e3>g5 h6>e5,e3>h4 g7>g5,e3>h4 h6>a5,e3>h4 h6>g5,e3>h6 h6>a5,e3>h6 h6>e5,- e7>h4,f2>a5 d8>f4,f2>a5 d6>e5,f2>a5 e7>e5,f2>a5 f6>e5',
  'f2>a5 g7>e5,f2>b4 d8>h4,f2>b4 e7>e5,f2>b4 g7>e5,f2>b4 h8>c5,f2>b4 h8>g5,f2>c5 a7>f2,f2>c5 h8>e5,f2>d4 c7>g5,f2>d4 h6>g5,f2>f4 d6>e5,f2>f4 h6>a5,f2>f4 h8>e5,f2>g5 g7>a5,f2>g5 h6>a5,f2>g5 h6>c5',
  'f2>h4 -,f2>h4 f6>c5,- f6>a5,g1>a5 f6>b4,g1>a5 g7>c5,g1>b4 e7>c5,g1>b4 h8>c5,g1>d4 d6>g5,g1>d4 h6>a5,g1>g5 g7>a5,g1>g5 g7>e5,g1>g5 h8>a5,g1>h4 d6>c5,g1>h4 e7>g5,g3>a5 -,g3>a5 a7>e5',
  'g3>a5 b6>e5,g3>a5 h6>g5,g3>b4 a7>e5,g3>b4 b6>e5,g3>b4 f8>f4,g3>b4 g7>g5,g3>b4 h8>h4,g3>b4 h6>g5,g3>c5 b6>g5,g3>d4 a7>a5,g3>d4 a7>e5,g3>d4 a7>f4,g3>d4 b6>c5,g3>d4 d6>a5,g3>d4 d6>e5,g3>d4 g7>a5',
  'g3>e5 g7>h4,g3>e5 h8>a5,g3>f4 d6>g5,g3>f4 h8>g5,g3>g5 h6>a5,g3>h4 a7>g5,g3>h4 h8>e5,g3>h6 h6>a5,g3>h6 h6>e5,g3>h6 h6>h4,- g7>a5,- g7>e5,- g7>g5,h2>a5 -,h2>a5 a7>g5,h2>a5 a7>h2',
  'h2>a5 b6>h2,h2>a5 e7>g5,h2>a5 f6>h4,h2>a5 g7>b4,h2>a5 h8>h2,h2>a5 h8>h4,h2>b4 a7>e5,h2>b4 a7>g5,h2>b4 a7>h2,h2>b4 b6>c5,h2>b4 b6>h2,h2>b4 d6>g5,h2>c5 a7>f4,h2>c5 a7>h2,h2>c5 b6>h2,h2>c5 d6>h2',
  'h2>c5 f6>h2,h2>c5 h8>h2,h2>d4 a7>h2,h2>d4 b6>c5,h2>d4 b6>h2,h2>d4 c7>h2,h2>d4 d6>h2,h2>d4 g7>h2,h2>e5 a7>b4,h2>e5 a7>d4,h2>e5 e7>h2,h2>e5 h8>h2,h2>f4 -,h2>f4 a7>h2,h2>f4 c7>h2,h2>f4 e7>h2',
  'h2>f4 f6>e5,h2>f4 h6>c5,h2>g5 c7>a5,h2>g5 c7>e5,h2>g5 d6>h2,h2>h4 -,h2>h4 h6>h2,h2>h4 a7>e5,h2>h4 a7>h2,h2>h4 d6>e5,h2>h4 d6>h2,h2>h6 h6>f4,h2>h6 h6>h4,h2>f4 c7>h4,- h6>h4,- h8>h4',
  'a3b4 b6a5 e3d4 f6e5 d4f6 e7g5,a3b4 b6c5 b4a5 c5b4,a3b4 d6c5,a3b4 d6e5,a3b4 d6e5 b4a5 f6g5 g3h4,a3b4 f6e5 g3h4 g7f6,a3b4 h6g5 g3f4 g7h6,a3b4 h6g5 g3h4 b6a5,a3b4 h6g5 g3h4 g5f4,c3b4 b6c5 g3f4 a7b6 h2g3 f6g5,c3b4 f6e5 b2c3 g7f6 a1b2,c3b4 h6g5 g3h4 b6a5,c3d4 b6a5 g3h4 a7b6 d4c5,c3d4 d6c5 b2c3 e7d6 g3h4,c3d4 d6c5 d2c3 h6g5,c3d4 d6c5 g3f4 c7d6 d4e5',
  'c3d4 d6e5 b2c3 e7d6 c1b2 f8e7,c3d4 f6e5 d4f6 g7e5 b2c3,c3d4 f6g5 d2c3 g7f6 g3f4 d6e5,c3d4 f6g5 d2c3 g5h4 c3b4,c3d4 h6g5 b2c3 g5f4,e3d4 b6a5 f2e3 c7b6,e3d4 d6c5 f2e3 e7d6,e3d4 d6e5 g3h4 h6g5 f2e3,e3d4 f6e5 d4f6 g7e5 a3b4 h8g7,e3d4 f6e5 d4f6 g7e5 g3h4 h8g7,e3d4 f6g5 f2e3 g7f6,e3f4 b6a5 g3h4,e3f4 b6c5 g3h4 a7b6 h2g3 f6e5,g3f4 f6e5 c3d4 e5c3,g3f4 f6e5 c3d4 e5g3,g3f4 f6e5 e3d4 e5g3 h2f4 b6a5',
  'g3h4 b6c5 c3d4 a7b6,g3h4 b6c5 f2g3 a7b6 c3d4 f6g5,g3h4 d6c5 c3b4 c5d4,g3h4 d6c5 c3b4 f6g5,g3h4 d6c5 f2g3 f6e5 c3d4,a1>a5 -,a1>b4 b6>a5,a1>b4 h8>e5,a1>d4 b6>a5,a1>e5 g7>h4,a3>b4 h6>e5,a3>d4 c7>a5,a3>f4 -,a3>h4 a7>a5,a3>h4 b6>c5,a3>h4 d6>c5',
  '- a7>g5,b2>b4 d6>e5,b2>b4 h8>a5,b2>c5 -,b2>d4 -,b2>d4 h8>h4,b2>g5 a7>a5,b2>g5 c7>a5,b2>h4 a7>a5,c3>a5 d6>h4,c3>a5 f6>e5,c3>a5 h8>g5,c3>b4 h8>g5,c3>b4 h6>e5,c3>d4 d6>a5,c3>e5 b6>a5',
  'c3>e5 g7>h4,c3>f4 -,c3>h4 f6>a5,d2>a5 g7>d2,d2>b4 d6>e5,d2>b4 h8>a5,d2>c5 -,d2>d4 b6>a5,d2>d4 f6>e5,d2>h4 f6>g5,e3>b4 b6>f4,e3>c5 g7>h4,e3>f4 a7>e5,e3>f4 f6>c5,e3>h4 f6>a5,f2>b4 d6>a5',
  'f2>d4 b6>c5,f2>d4 d6>a5,f2>f4 f6>e5,- f6>h4,g3>f4 -,g3>f4 g7>a5,g3>g5 a7>h4,g3>g5 h8>b4,g3>h4 -,g3>h4 c7>f4,g3>h4 g7>c5,- g7>h4,h2>a5 d6>h2,h2>b4 d6>h2,h2>b4 g7>h2,h2>b4 h8>h2',
  'a3b4,a3b4 b6a5,a3b4 b6a5 b2a3 a7b6,a3b4 b6a5 b2a3 a7b6 a1b2 d6e5,a3b4 b6a5 b2a3 c7b6 a1b2 b6c5,a3b4 b6a5 b2a3 c7b6 g3f4,a3b4 b6a5 b2a3 d6e5,a3b4 b6a5 e3d4 d6c5,a3b4 b6a5 e3d4 f6e5 d4f6 g7e5,a3b4 b6a5 e3d4 f6g5,a3b4 b6a5 e3d4 h6g5,a3b4 b6a5 g3h4 f6g5,a3b4 b6c5,a3b4 b6c5 b4a5 f6g5,a3b4 d6e5 g3h4,a3b4 f6e5',
  'a3b4 f6e5 b4a5 e5f4,a3b4 f6e5 b4a5 g7f6,a3b4 f6e5 e3f4,a3b4 f6g5,a3b4 f6g5 b4c5 d6b4,a3b4 h6g5,a3b4 h6g5 g3f4 b6c5,c3b4,c3b4 b6a5 b4c5 d6b4 a3c5 c7b6,c3b4 b6a5 b4c5 d6b4 a3c5 f6e5,c3b4 b6a5 g3f4,c3b4 b6c5,c3b4 b6c5 b2c3 f6g5 c3d4 a7b6,c3b4 d6e5,c3b4 d6e5 b4a5 b6c5,c3b4 d6e5 e3f4 b6a5',
  'c3b4 d6e5 g3f4,c3b4 d6e5 g3f4 e5g3 h2f4 f6e5,c3b4 f6e5 b4a5 b6c5,c3b4 f6e5 b2c3 g7f6 g3h4 h8g7,c3b4 f6e5 e3f4 b6a5,c3b4 f6e5 e3f4 b6a5 b4c5,c3b4 f6e5 e3f4 g7f6 b2c3,c3b4 f6e5 e3f4 g7f6 d2e3 b6c5,c3b4 f6e5 g3h4 b6a5 h4g5,c3b4 f6e5 g3h4 b6c5 h4g5,c3b4 f6g5 e3d4 b6a5,c3b4 f6g5 e3d4 d6c5,c3b4 h6g5,c3b4 h6g5 g3h4 d6e5,c3b4 h6g5 g3h4 g7h6 b4c5,c3b4 h6g5 g3h4 g7h6 h2g3',
  'c3d4,c3d4 b6a5 b2c3,c3d4 b6a5 b2c3 a7b6,c3d4 b6a5 b2c3 a7b6 a1b2 d6c5,c3d4 b6a5 b2c3 d6e5 e3f4,c3d4 b6a5 b2c3 d6e5 g3f4,c3d4 b6a5 b2c3 h6g5 c1b2 g5f4,c3d4 b6a5 d4e5 d6f4,c3d4 b6a5 e3f4 d6e5,c3d4 b6c5,c3d4 b6c5 d4b6 a7c5 b2c3 f6e5,c3d4 d6c5 b2c3 c7d6,c3d4 d6c5 b2c3 c7d6 a1b2 d6e5,c3d4 d6c5 b2c3 f6g5 c3b4 b6a5,c3d4 d6c5 d2c3 e7d6 c3b4 f6g5,c3d4 d6e5',
  'c3d4 d6e5 b2c3 e7d6 e3f4 f8e7,c3d4 d6e5 b2c3 e7d6 g3f4,c3d4 d6e5 d2c3,c3d4 d6e5 g3f4 e5c3,c3d4 d6e5 g3f4 e5g3,c3d4 f6e5,c3d4 f6e5 d4f6 e7g5 g3f4 d8e7,c3d4 f6g5 b2c3 e7f6,c3d4 f6g5 b2c3 g7f6 a1b2 g5h4,c3d4 f6g5 b2c3 g5f4,c3d4 f6g5 b2c3 g5h4 c3b4 d6e5,c3d4 f6g5 b2c3 g5h4 c3b4 h6g5,c3d4 f6g5 d4c5,c3d4 f6g5 g3f4 g7f6 b2c3 h8g7,c3d4 f6g5 g3f4 g7f6 b2c3 g5h4,c3d4 f6g5 g3h4 b6a5',
  'c3d4 f6g5 g3h4 d6c5,c3d4 f6g5 g3h4 g5f4,c3d4 h6g5,c3d4 h6g5 g3f4 g5h4 f4e5,e3d4,e3d4 b6a5,e3d4 b6a5 d4c5 d6b4 a3c5 f6g5,e3d4 b6c5,e3d4 b6c5 d4b6 a7c5 d2e3 h6g5,e3d4 b6c5 d4b6 a7c5 g3f4 f6e5,e3d4 b6c5 d4b6 a7c5 g3h4 d6e5,e3d4 d6c5 f2e3 c7d6,e3d4 d6c5 f2e3 f6g5,e3d4 d6e5,e3d4 d6e5 d2e3 e7d6,e3d4 d6e5 f2e3',
  'e3d4 f6e5,e3d4 f6g5,e3d4 f6g5 g3h4 d6c5,e3d4 h6g5,e3d4 h6g5 c3b4 d6e5,e3f4,e3f4 b6c5 c3b4 f6g5 d2e3,e3f4 f6g5,e3f4 f6g5 c3b4 g5e3 d2f4 e7f6,g3f4,g3f4 b6a5,g3f4 b6a5 c3b4 a5c3 b2d4 f6g5,g3f4 b6a5 c3b4 a5c3 d2b4 d6e5,g3f4 b6a5 c3b4 a5c3 d2b4 f6g5,g3f4 b6a5 h2g3 f6g5,g3f4 b6c5 h2g3 a7b6 g3h4 b6a5',
  'g3f4 b6c5 h2g3 f6e5 c3d4,g3f4 d6c5,g3f4 d6c5 c3b4 f6g5,g3f4 f6e5,g3f4 f6e5 f2g3,g3f4 f6e5 h2g3 b6c5 c3b4 a7b6,g3f4 f6e5 h2g3 e5d4 e3c5,g3h4 b6a5,g3h4 b6a5 h2g3 a7b6 e3f4 d6c5,g3h4 b6a5 h2g3 a7b6 g1h2 b8a7,g3h4 b6c5,g3f4 f6e5 h2g3 g7f6 c3b4,g3f4 f6e5 h2g3 g7f6 e3d4,g3f4 f6g5 c3b4 d6e5,g3f4 f6g5 c3b4 g7f6 b2c3 d6e5,g3h4',
  'g3h4 d6c5,g3h4 d6c5 e3f4 c7d6,g3h4 d6e5,g3h4 d6e5 f2g3,g3h4 f6e5,g3h4 f6e5 a3b4 e5d4,g3h4 f6e5 c3b4 e5f4,g3h4 f6e5 e3d4 b6c5,g3h4 f6e5 e3d4 e7f6,g3h4 f6e5 e3d4 g7f6,g3h4 f6e5 e3d4 g7f6 f2g3 d6c5,g3h4 f6e5 f2g3,g3h4 f6g5,g3h4 h6g5 c3d4 d6c5,g3h4 h6g5 c3d4 g7h6 f2g3,g3h4 h6g5 h2g3 d6e5',
];
const RUSSIAN_ONLY = [
  '1-IX',
  '4-XV',
  '5-IX',
  '5-XI',
  '19-V',
  '25-XIII',
  '30-XVI',
  '40-XIV',
  '41-XIII',
  '42-XIV',
  '43-II',
];

/** The table of the FMJD's Section 64 for Russian draughts: 736 openings. */
export const russianFmjd: Deck = /* @__PURE__ */ createDeck('russian-fmjd', russian, () =>
  openingsOn(CARDS, russian),
);

/** The table of the FMJD's Section 64 for Brazilian draughts: 725 openings. */
export const brazilianFmjd: Deck = /* @__PURE__ */ createDeck('brazilian-fmjd', brazilian, () =>
  openingsOn(CARDS, brazilian).filter(({ number }) => !RUSSIAN_ONLY.includes(String(number))),
);
