package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeStrings;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Node;
import dev.gmpgo.grammar.tree.Printer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an expression turned out to be. Its type and value change as its context converts it. */
final class Operand {
  /** The kinds of thing that an expression can be, with their names in messages. */
  enum Mode {
    INVALID("invalid operand"),
    NO_VALUE("no value"),
    BUILTIN("built-in"),
    TYPE("type"),
    NIL("nil"),
    CONSTANT("constant"),
    VARIABLE("variable"),
    MAP_INDEX("map index expression"),
    COMMA_OK("comma, ok expression"),
    VALUE("value");

    private final String words;

    Mode(String words) {
      this.words = words;
    }
  }

  private static final Expr NOWHERE = new Expr.Name(Node.NO_POS, "_");

  Mode mode;
  Type type;

  /** Set by {@link Expressions#any}, once the expression has been checked. */
  Expr expr = NOWHERE;

  @Nullable Constant value;

  /** The built-in, or the generic function or type that has yet to be instantiated. */
  @Nullable Symbol symbol;

  /** The type arguments written so far for a generic function. */
  List<Type> typeArgs = List.of();

  /** Whether it is one of several values of {@link #expr}, which has a type of its own. */
  boolean isPart;

  Operand(Mode mode, Type type) {
    this.mode = type == BasicType.INVALID && mode != Mode.BUILTIN ? Mode.INVALID : mode;
    this.type = type;
  }

  static Operand invalid() {
    return new Operand(Mode.INVALID, BasicType.INVALID);
  }

  static Operand value(Type type) {
    return new Operand(Mode.VALUE, type);
  }

  static Operand constant(Type type, Constant value) {
    Operand x = new Operand(Mode.CONSTANT, type);
    x.value = value;
    return x;
  }

  /** One of the values of an expression that has several. */
  static Operand part(Expr whole, Type type) {
    Operand x = value(type);
    x.expr = whole;
    x.isPart = true;
    return x;
  }

  boolean isInvalid() {
    return mode == Mode.INVALID;
  }

  /** Marks the operand as having had its error. Returns false, for callers that fail with it. */
  boolean invalidate() {
    mode = Mode.INVALID;
    type = BasicType.INVALID;
    value = null;
    symbol = null;
    return false;
  }

  boolean isConstant() {
    return mode == Mode.CONSTANT;
  }

  Constant constant() {
    return Objects.requireNonNull(value);
  }

  boolean isNil() {
    return mode == Mode.NIL;
  }

  boolean isUntyped() {
    return Types.isUntyped(type);
  }

  boolean isValue() {
    return mode.compareTo(Mode.NIL) >= 0;
  }

  static boolean anyInvalid(List<Operand> operands) {
    for (Operand x : operands) {
      if (x.isInvalid()) {
        return true;
      }
    }
    return false;
  }

  /** Makes the operand stand for a built-in or for something generic, unless it is invalid. */
  Operand standingFor(Symbol meant) {
    symbol = isInvalid() ? null : meant;
    return this;
  }

  boolean isGenericFunction() {
    return symbol instanceof FuncSymbol;
  }

  FuncSymbol genericFunction() {
    return (FuncSymbol) Objects.requireNonNull(symbol);
  }

  /** Such as {@code x (variable of type int)}. */
  String describe(GoPackage home) {
    String text = Printer.text(expr);
    if (isNil()) {
      return isUntyped() ? "nil" : "nil (of type " + TypeStrings.of(type, home) + ")";
    }
    String what = mode.words;
    if (value != null && !value.toString().equals(text)) {
      what += " " + value;
    }
    if (isValue()) {
      what = isUntyped() ? type + " " + what : what + " of " + describeType(home);
    }
    return text + " (" + what + ")";
  }

  private String describeType(GoPackage home) {
    String name = "type " + TypeStrings.of(type, home);
    if (symbol instanceof FuncSymbol generic) {
      return "type func"
          + TypeStrings.typeParams(generic.typeParams(), home)
          + name.substring("type func".length());
    }
    if (type instanceof TypeParam param) {
      return name
          + " constrained by "
          + TypeStrings.of(param.constraint(), home)
          + (param.typeSet().isEmpty() ? " with empty type set" : "");
    }
    return type instanceof NamedType || type == Universe.ANY ? kindOf(type) + " " + name : name;
  }

  /** The word for a type's underlying type, such as {@code struct} or {@code int}. */
  static String kindOf(Type type) {
    Type u = type.underlying();
    if (u instanceof BasicType basic) {
      return basic.name();
    }
    return u.getClass().getSimpleName().replace("Type", "").toLowerCase(Locale.ROOT);
  }
}
