package dev.gmpgo.compiler.types;

/**
 * A field of a struct.
 *
 * @param pkg where the struct was written, which qualifies an unexported name
 * @param tag empty if there is none
 */
public record StructField(String name, GoPackage pkg, Type type, boolean embedded, String tag) {}
