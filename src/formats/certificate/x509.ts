// The library needs this polyfill as it loads. Import the library only through this file: with a
// second way in, the bundler gives it a chunk of its own, which runs before the polyfill.
import 'reflect-metadata';

export * from '@peculiar/x509';
