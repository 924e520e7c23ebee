package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.types.GoPackage;
import java.util.List;
import java.util.Set;

/**
 * What a debugger is to be told of as a package is lowered.
 *
 * @param files the names of those whose functions it is to see into
 * @param libraries other packages, whose exported variables and constants it is to know
 */
public record Debugged(Set<String> files, List<GoPackage> libraries) {}
