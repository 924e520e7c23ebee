package dev.gmpgo.grammar.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declaration. The specs of a parenthesised group are separate declarations. */
public sealed interface Decl extends Node {
  /**
   * The declaration's text. That of a function, and of any line of a constant group, is the whole
   * declaration from its keyword on. That of an import, a variable or a type is its own spec,
   * without the keyword.
   */
  Extent extent();

  <R> R accept(Visitor<R> v);

  /** A pass over every kind of node. */
  interface Visitor<R> {
    R importDecl(Import d);

    R constDecl(Const d);

    R varDecl(Var d);

    R typeDecl(Type d);

    R funcDecl(Func d);
  }

  /**
   * An import, at its name or else its path. The name may be {@code _} or {@code .}; the path is a
   * string literal.
   */
  record Import(int pos, Expr.@Nullable Name name, Expr.Literal path, Extent extent)
      implements Decl {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.importDecl(this);
    }
  }

  /**
   * One line of constants, at its first name. {@code iota} counts the lines of its group from zero.
   * A line with neither type nor values repeats the last one that has them: the checker carries
   * them over.
   */
  record Const(
      int pos,
      List<Expr.Name> names,
      @Nullable Expr type,
      List<Expr> values,
      int iota,
      Extent extent)
      implements Decl {
    public Const {
      values = List.copyOf(values);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.constDecl(this);
    }
  }

  /** One line of variables, at its first name. */
  record Var(int pos, List<Expr.Name> names, @Nullable Expr type, List<Expr> values, Extent extent)
      implements Decl {
    public Var {
      values = List.copyOf(values);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.varDecl(this);
    }
  }

  /** A type definition or alias, at its name. */
  record Type(
      int pos, Expr.Name name, List<Field> typeParams, boolean alias, Expr type, Extent extent)
      implements Decl {
    public Type {
      typeParams = List.copyOf(typeParams);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.typeDecl(this);
    }
  }

  /** A function or method, at its keyword. Its text without the body ends at {@code body.pos()}. */
  record Func(
      int pos,
      @Nullable Field receiver,
      Expr.Name name,
      List<Field> typeParams,
      Expr.FuncType type,
      Stmt.@Nullable Block body,
      Extent extent)
      implements Decl {
    public Func {
      typeParams = List.copyOf(typeParams);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.funcDecl(this);
    }
  }

  /** The bytes from {@code start} up to, but not including, {@code end}. */
  record Extent(int start, int end) {}
}
