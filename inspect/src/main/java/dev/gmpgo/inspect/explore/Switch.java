package dev.gmpgo.inspect.explore;

/**
 * A decision that did not go the natural way. It is named twice: by counting, which is brief, and
 * by keys, which still mean something once earlier switches have been removed.
 *
 * @param decision how many decisions came before it
 * @param choice the index of the chosen strand among the candidates
 * @param moment stands for the last goroutine chosen and how far it had come
 * @param chosen the key of the chosen strand
 */
record Switch(int decision, int choice, long moment, long chosen) {}
