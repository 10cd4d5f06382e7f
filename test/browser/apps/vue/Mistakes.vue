<template>
  <!-- @vue-expect-error No such side. -->
  <draughts-board movable="red" />
  <!-- @vue-expect-error A FEN is no position. -->
  <draughts-board position="W:W1:B2" />
  <!-- @vue-expect-error A move has no such field. -->
  <draughts-board @move="$event.detail.move.san" />
  <!-- @vue-expect-error No such word. -->
  <draughts-viewer :words="{ nxet: 'Next' }" />
  <!-- @vue-expect-error A square is no move. -->
  <draughts-board :last-move="11" />
  <!-- @vue-expect-error Text is no tree. -->
  <draughts-puzzle :trees="['1. 11-15']" />
  <!-- @vue-expect-error Only a mistake has a move. -->
  <draughts-puzzle @solved="$event.detail.move" />
</template>
