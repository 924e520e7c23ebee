package dev.gmpgo.runtime.event;

/**
 * What a race detector knows of an object, kept in the object so that the two die together. It
 * leads to no value of the program's.
 */
public interface Annex {}
