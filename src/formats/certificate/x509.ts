// The library needs this polyfill as it loads.
import 'reflect-metadata';

export * from '@peculiar/x509';
