package dev.gmpgo.api;

/** A Go {@code error} that is not nil, as its {@code Error} method gives it. */
public record GoError(String message) {}
