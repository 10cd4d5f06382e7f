<script setup lang="ts">
import { english, Game, GameTree, treeFromGame } from 'draughtskit';
import { computed, ref } from 'vue';

const game = ref(new Game(english));
const refused = ref('');
const tree = computed(() => treeFromGame(game.value));
const restored = new Game(english);
restored.play('9-13');
const puzzle = ref(treeFromGame(restored));
const mistakes = ref(0);
const study = ref(new GameTree(english));
</script>

<template>
  <p id="state">{{ game.ply }} {{ game.turn }} {{ refused }}</p>
  <button id="new" @click="game = new Game(english)">New</button>
  <draughts-board
    id="board"
    :style="{ width: '400px' }"
    :position="game.position"
    movable="both"
    orientation="black"
    :editing="false"
    :words="{ canMove: 'free' }"
    @refusal="refused = $event.detail.refusal.code"
    @move="game.play($event.detail.move)"
  />
  <draughts-board id="restored" :position="restored.position" :last-move="restored.lastMove" />
  <draughts-puzzle id="puzzle" :trees="[puzzle]" @mistake="mistakes = $event.detail.mistakes" />
  <p id="mistakes">{{ mistakes }}</p>
  <draughts-viewer :tree="tree" :path="tree.mainLine().at(-1)?.path" />
  <button id="edit" @click="study.root.play('10-14')">Edit</button>
  <draughts-viewer id="study" :tree="study" />
</template>
