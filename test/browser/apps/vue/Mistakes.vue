<template>
  <!-- @vue-expect-error No such side. -->
  <draughts-board movable="red" />
  <!-- @vue-expect-error A FEN is no position. -->
  <draughts-board position="W:W1:B2" />
  <!-- @vue-expect-error A move has no such field. -->
  <draughts-board @move="$event.detail.move.san" />
  <!-- @vue-expect-error No such word. -->
  <draughts-viewer :words="{ nxet: 'Next' }" />
</template>
