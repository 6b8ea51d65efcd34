export { lazyMachine, type Machine } from '@datax/core/plugin';
