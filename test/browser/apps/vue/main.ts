import { defineElements } from 'draughtskit/ui';
import type {} from 'draughtskit/ui/vue';
import { createApp } from 'vue';
import App from './App.vue';

defineElements();
createApp(App).mount('#app');
