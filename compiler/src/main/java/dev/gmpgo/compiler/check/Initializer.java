package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.List;

/** Gives package-level variables their first values; several if the value is a tuple. */
public record Initializer(List<VarSymbol> variables, Expr value, SourceFile source) {}
