package dev.gmpgo.grammar.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression or a type. They are one family, since only the checker knows which {@code a[b]} is.
 */
public sealed interface Expr extends Node {
  /** Returns this expression without the parentheses around it. */
  default Expr unparen() {
    Expr e = this;
    while (e instanceof Paren p) {
      e = p.inner();
    }
    return e;
  }

  <R> R accept(Visitor<R> v);

  /** A pass over every kind of node. */
  interface Visitor<R> {
    R name(Name e);

    R literal(Literal e);

    R composite(Composite e);

    R keyValue(KeyValue e);

    R funcLit(FuncLit e);

    R paren(Paren e);

    R selector(Selector e);

    R index(Index e);

    R slice(Slice e);

    R assertion(Assert e);

    R call(Call e);

    R unary(Unary e);

    R binary(Binary e);

    R arrayType(ArrayType e);

    R sliceType(SliceType e);

    R dotsType(DotsType e);

    R structType(StructType e);

    R interfaceType(InterfaceType e);

    R funcType(FuncType e);

    R mapType(MapType e);

    R chanType(ChanType e);
  }

  /** An identifier, the blank one included. */
  record Name(int pos, String id) implements Expr {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.name(this);
    }
  }

  /**
   * A literal as it was written, quotes included, and known to be well formed. {@link Literals}
   * decodes it.
   */
  record Literal(int pos, LiteralKind kind, String text) implements Expr {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.literal(this);
    }
  }

  /**
   * {@code type{elements}}, at the opening brace. The type is null where an enclosing literal
   * implies it.
   */
  record Composite(int pos, @Nullable Expr type, List<Expr> elements, int rbrace) implements Expr {
    public Composite {
      elements = List.copyOf(elements);
    }

    @Override
    public int start() {
      return type == null ? pos : type.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.composite(this);
    }
  }

  /** {@code key: value}, at the colon. Only an element of a {@link Composite}. */
  record KeyValue(int pos, Expr key, Expr value) implements Expr {
    @Override
    public int start() {
      return key.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.keyValue(this);
    }
  }

  /** A function literal, at its keyword. */
  record FuncLit(int pos, FuncType type, Stmt.Block body) implements Expr {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.funcLit(this);
    }
  }

  /** {@code (inner)}. */
  record Paren(int pos, Expr inner) implements Expr {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.paren(this);
    }
  }

  /** {@code operand.name}, at the dot. */
  record Selector(int pos, Expr operand, Name name) implements Expr {
    @Override
    public int start() {
      return operand.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.selector(this);
    }
  }

  /**
   * {@code operand[indices]}, at the opening bracket: an index or an instantiation. Never empty.
   */
  record Index(int pos, Expr operand, List<Expr> indices) implements Expr {
    public Index {
      indices = List.copyOf(indices);
    }

    @Override
    public int start() {
      return operand.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.index(this);
    }
  }

  /**
   * {@code operand[low:high:max]}, at the opening bracket. With {@code max}, {@code high} is
   * present too.
   */
  record Slice(int pos, Expr operand, @Nullable Expr low, @Nullable Expr high, @Nullable Expr max)
      implements Expr {
    @Override
    public int start() {
      return operand.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.slice(this);
    }
  }

  /**
   * {@code operand.(type)}, at the dot. The guard of a type switch is part of {@link
   * Stmt.TypeSwitch} instead.
   */
  record Assert(int pos, Expr operand, Expr type) implements Expr {
    @Override
    public int start() {
      return operand.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.assertion(this);
    }
  }

  /** A call or a conversion, at the opening parenthesis. {@code hasDots} if it ends in "...". */
  record Call(int pos, Expr function, List<Expr> args, boolean hasDots) implements Expr {
    public Call {
      args = List.copyOf(args);
    }

    @Override
    public int start() {
      return function.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.call(this);
    }
  }

  /**
   * A prefix operator. {@code MUL} is an indirection or a pointer type, {@code AND} takes an
   * address.
   */
  record Unary(int pos, Operator op, Expr operand) implements Expr {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.unary(this);
    }
  }

  /**
   * An infix operator, at the operator. A union of type terms is an {@code OR}. Chains lean left
   * and may be thousands long, so walk {@code left} with a loop.
   */
  record Binary(int pos, Operator op, Expr left, Expr right) implements Expr {
    @Override
    public int start() {
      Expr first = left;
      while (first instanceof Binary b) {
        first = b.left;
      }
      return first.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.binary(this);
    }
  }

  /** {@code [length]element}; the length is null in {@code [...]element}. */
  record ArrayType(int pos, @Nullable Expr length, Expr element) implements Expr {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.arrayType(this);
    }
  }

  /** {@code []element}. */
  record SliceType(int pos, Expr element) implements Expr {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.sliceType(this);
    }
  }

  /** {@code ...element}: the type of a parameter. Any but the last is an error. */
  record DotsType(int pos, Expr element) implements Expr {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.dotsType(this);
    }
  }

  /** {@code struct{fields}}. */
  record StructType(int pos, List<Field> fields) implements Expr {
    public StructType {
      fields = List.copyOf(fields);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.structType(this);
    }
  }

  /**
   * {@code interface{elements}}. A method is named and has a {@link FuncType}; an embedded type or
   * union has no name.
   */
  record InterfaceType(int pos, List<Field> elements) implements Expr {
    public InterfaceType {
      elements = List.copyOf(elements);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.interfaceType(this);
    }
  }

  /** A signature, at its keyword or, without one, at its opening parenthesis. */
  record FuncType(int pos, List<Field> params, List<Field> results) implements Expr {
    public FuncType {
      params = List.copyOf(params);
      results = List.copyOf(results);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.funcType(this);
    }
  }

  /** {@code map[key]value}. */
  record MapType(int pos, Expr key, Expr value) implements Expr {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.mapType(this);
    }
  }

  /** A channel type. */
  record ChanType(int pos, ChanDir dir, Expr element) implements Expr {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.chanType(this);
    }
  }

  /** The lexical class of a {@link Literal}. */
  enum LiteralKind {
    INT,
    FLOAT,
    IMAGINARY,
    RUNE,
    STRING
  }

  /** What a channel type permits. */
  enum ChanDir {
    BOTH,
    SEND,
    RECEIVE
  }
}
