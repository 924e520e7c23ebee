package dev.gmpgo.compiler.types;

import dev.gmpgo.compiler.constant.BoolConstant;
import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.constant.IntConstant;
import java.util.List;

/** The predeclared names and package unsafe. They never change, so all threads share them. */
public final class Universe {
  public static final GoPackage PACKAGE = new GoPackage("", "");
  public static final GoPackage UNSAFE = new GoPackage("unsafe", "unsafe");
  public static final InterfaceType ANY = InterfaceType.predeclared(List.of(), false);
  public static final NamedType ERROR = define("error", errorInterface());
  public static final NamedType COMPARABLE =
      define("comparable", InterfaceType.predeclared(List.of(), true));
  public static final ConstSymbol IOTA = constant("iota", BasicType.UNTYPED_INT, IntConstant.of(0));

  static {
    BasicType[] basics = {
      BasicType.BOOL, BasicType.INT, BasicType.INT8, BasicType.INT16, BasicType.INT32,
      BasicType.INT64, BasicType.UINT, BasicType.UINT8, BasicType.UINT16, BasicType.UINT32,
      BasicType.UINT64, BasicType.UINTPTR, BasicType.BYTE, BasicType.RUNE, BasicType.FLOAT32,
      BasicType.FLOAT64, BasicType.COMPLEX64, BasicType.COMPLEX128, BasicType.STRING
    };
    for (BasicType basic : basics) {
      declareType(PACKAGE, basic.name(), basic);
    }
    declareType(PACKAGE, "any", ANY);
    declareType(UNSAFE, "Pointer", BasicType.UNSAFE_POINTER);
    constant("true", BasicType.UNTYPED_BOOL, BoolConstant.TRUE);
    constant("false", BasicType.UNTYPED_BOOL, BoolConstant.FALSE);
    PACKAGE.declare(new NilSymbol());
    for (Builtin builtin : Builtin.values()) {
      GoPackage home = builtin.isUnsafe() ? UNSAFE : PACKAGE;
      home.declare(new BuiltinSymbol(builtin, home));
    }
  }

  private Universe() {}

  private static InterfaceType errorInterface() {
    FuncSymbol method = new FuncSymbol("Error", PACKAGE, null);
    method.setType(new FuncType(List.of(), List.of(BasicType.STRING), false));
    return InterfaceType.predeclared(List.of(method), false);
  }

  private static NamedType define(String name, Type underlying) {
    TypeSymbol symbol = new TypeSymbol(name, PACKAGE);
    NamedType type = new NamedType(symbol, List.of());
    type.setUnderlying(underlying);
    symbol.setType(type);
    symbol.setPackageLevel();
    PACKAGE.declare(symbol);
    return type;
  }

  private static void declareType(GoPackage home, String name, Type type) {
    TypeSymbol symbol = new TypeSymbol(name, home);
    symbol.setType(type);
    home.declare(symbol);
  }

  private static ConstSymbol constant(String name, Type type, Constant value) {
    ConstSymbol symbol = new ConstSymbol(name, PACKAGE);
    symbol.setType(type);
    symbol.setValue(value);
    PACKAGE.declare(symbol);
    return symbol;
  }
}
