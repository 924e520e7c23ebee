package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.VarSymbol;
import java.util.List;

/**
 * A package that was checked from source. If it has problems, the rest is incomplete.
 *
 * @param problems in source order
 * @param variables the package-level variables in source order, blank ones included
 * @param initializers in the order in which they must run
 * @param functions every function and method in source order, each {@code init} and {@code _} too
 * @param convertsUnsafePointers whether it may change a pointer's type by way of package unsafe
 */
public record CheckedPackage(
    GoPackage pkg,
    List<Problem> problems,
    List<VarSymbol> variables,
    List<Initializer> initializers,
    List<CheckedFunction> functions,
    boolean convertsUnsafePointers) {}
