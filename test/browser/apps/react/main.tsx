import { english, Game, treeFromGame } from 'draughtskit';
import { defineElements, type DraughtsBoard } from 'draughtskit/ui';
import type {} from 'draughtskit/ui/react';
import { StrictMode, useMemo, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

defineElements();

const restored = new Game(english);
restored.play('9-13');
const puzzle = treeFromGame(restored);

function App() {
  const [game, setGame] = useState(() => new Game(english));
  const [refused, setRefused] = useState('');
  const [mistakes, setMistakes] = useState(0);
  const board = useRef<DraughtsBoard>(null);
  const tree = useMemo(() => treeFromGame(game), [game]);
  return (
    <>
      <p id="state">{`${game.ply} ${game.turn} ${refused}`}</p>
      <button id="new" onClick={() => setGame(new Game(english))}>
        New
      </button>
      <draughts-board
        id="board"
        ref={board}
        style={{ width: 400 }}
        position={game.position}
        movable="both"
        orientation="black"
        editing={false}
        words={{ canMove: 'free' }}
        onrefusal={({ detail }) => setRefused(detail.refusal.code)}
        onmove={({ detail }) => {
          const next = game.clone();
          next.play(detail.move);
          setGame(next);
        }}
      />
      <draughts-board id="restored" position={restored.position} lastMove={restored.lastMove} />
      <draughts-puzzle
        id="puzzle"
        trees={[puzzle]}
        onmistake={({ detail }) => setMistakes(detail.mistakes)}
      />
      <p id="mistakes">{mistakes}</p>
      <draughts-viewer tree={tree} path={tree.mainLine().at(-1)?.path} />
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
