package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A declared function, a method or a function literal, whose body {@link Facts} describes.
 *
 * <p>Every parameter and result has a symbol, with an empty name if it has none. Types are written
 * in the enclosing declaration's {@link FuncSymbol#typeParams}.
 *
 * @param symbol null for a literal
 * @param pos of the {@code func} keyword
 * @param body null for a native, and for a library function that is not generic
 * @param minorVersion the N of the file's Go 1.N: before 22, a loop's variables are shared
 */
public record CheckedFunction(
    @Nullable FuncSymbol symbol,
    SourceFile source,
    int pos,
    FuncType signature,
    @Nullable VarSymbol receiver,
    List<VarSymbol> params,
    List<VarSymbol> results,
    Stmt.@Nullable Block body,
    int minorVersion) {}
