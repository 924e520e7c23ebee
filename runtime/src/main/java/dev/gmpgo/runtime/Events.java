package dev.gmpgo.runtime;

/** Hears every decision of the runtime, with its reason. */
public abstract class Events {}
