package dev.gmpgo.compiler.types;

import dev.gmpgo.grammar.tree.Node;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a name stands for. Symbols are compared by identity. */
public abstract sealed class Symbol
    permits ConstSymbol, VarSymbol, FuncSymbol, TypeSymbol, ImportSymbol, BuiltinSymbol, NilSymbol {
  private final String name;
  private final GoPackage pkg;
  private @Nullable SourceFile source;
  private int pos = Node.NO_POS;
  private boolean packageLevel;
  private String revision = "";
  private List<String> linknames = List.of();
  private @Nullable Type type;
  private @Nullable Completer completer;

  Symbol(String name, GoPackage pkg) {
    this.name = name;
    this.pkg = pkg;
  }

  public static boolean isExported(String name) {
    return !name.isEmpty() && Character.getType(name.codePointAt(0)) == Character.UPPERCASE_LETTER;
  }

  public final String name() {
    return name;
  }

  /** The declaring package; {@link Universe#PACKAGE}, whose path is empty, if predeclared. */
  public final GoPackage pkg() {
    return pkg;
  }

  /** The declaring file; null if predeclared, or a library method that is still unread. */
  public final @Nullable SourceFile source() {
    return source;
  }

  /** The position of the declaring name in {@link #source}. */
  public final int pos() {
    return pos;
  }

  /** Whether it is declared outside any function. */
  public final boolean isPackageLevel() {
    return packageLevel;
  }

  /** The symbols that {@code //go:linkname} makes it the same as. One may be its own. */
  public final List<String> linknames() {
    return linknames;
  }

  public final void addLinkname(String symbol) {
    List<String> all = new ArrayList<>(linknames);
    all.add(symbol);
    linknames = List.copyOf(all);
  }

  /** What tells it, in bytecode, from others of its name that were declared at a prompt. */
  public final String revision() {
    return revision;
  }

  public final void setRevision(String revision) {
    this.revision = revision;
  }

  public final Type type() {
    if (type == null) {
      complete();
    }
    return type == null ? BasicType.INVALID : type;
  }

  public final void setPlace(SourceFile source, int pos) {
    this.source = source;
    this.pos = pos;
  }

  public final void setPackageLevel() {
    packageLevel = true;
  }

  public final void setType(Type type) {
    this.type = type;
  }

  public final void setCompleter(@Nullable Completer completer) {
    this.completer = completer;
  }

  final void complete() {
    if (completer != null) {
      completer.complete(this);
    }
  }

  @Override
  public final String toString() {
    return name;
  }
}
