export * from './isolation';
export * from './not-as-root';
export * from './processes';
