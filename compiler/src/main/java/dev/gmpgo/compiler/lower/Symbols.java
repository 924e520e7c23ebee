package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.StructField;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Substitution;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.List;

/**
 * Names functions, variables and types. A symbol identifies one across all units, so it depends on
 * nothing but the source; a name is what Go would print.
 */
final class Symbols {
  private static final int MAX_SPELLING_LENGTH = 4_000_000;

  private final Survey survey;

  Symbols(Survey survey) {
    this.survey = survey;
  }

  /** The symbol of a package-level variable, or the stem of a function's or a type's. */
  static String qualified(Symbol symbol) {
    if (symbol instanceof VarSymbol && !symbol.linknames().isEmpty()) {
      return symbol.linknames().get(0);
    }
    return printed(symbol) + (symbol instanceof FuncSymbol f ? f.origin() : symbol).revision();
  }

  private static String printed(Symbol symbol) {
    String path = symbol.pkg().prefix();
    return path.isEmpty() ? symbol.name() : path + "." + symbol.name();
  }

  /** The path that tells an unexported name from those of other packages; else empty. */
  static String pkgPath(String name, GoPackage pkg) {
    return Symbol.isExported(name) ? "" : pkg.path();
  }

  /** The type arguments are those of a function; a method has its receiver's. */
  String function(FuncSymbol function, List<Type> typeArgs) {
    NamedType receiver = function.receiverBase();
    if (receiver != null) {
      return type(receiver) + "." + function.name() + function.origin().revision();
    }
    Spelling spelling = new Spelling(true);
    spelling.arguments(List.of(), typeArgs);
    return qualified(function) + spelling.out;
  }

  /** The name that a traceback gives the function. */
  static String functionName(FuncSymbol function) {
    String arguments = function.typeParams().isEmpty() ? "" : "[...]";
    NamedType receiver = function.receiverBase();
    if (receiver == null) {
      return printed(function) + arguments;
    }
    String base = receiver.symbol().name() + arguments;
    return function.pkg().prefix()
        + (function.hasPointerReceiver() ? ".(*" + base + ")." : "." + base + ".")
        + function.name();
  }

  /** A type as the names of its methods have it. */
  static String receiverName(NamedType type) {
    return type.symbol().name() + (type.typeArgs().isEmpty() ? "" : "[...]");
  }

  String type(Type type) {
    Spelling spelling = new Spelling(true);
    spelling.type(type);
    return spelling.out.toString();
  }

  /**
   * Go's compiler shares one instance among the type arguments that have the same underlying type,
   * or are pointers that the code cannot follow, and names it for that.
   */
  String shapes(Substitution substitution) {
    Spelling spelling = new Spelling(false);
    for (Type param : substitution.params()) {
      Type shape = substitution.apply(param).underlying();
      spelling.out.append(spelling.out.isEmpty() ? "go.shape." : ",go.shape.");
      if (shape instanceof PointerType && ((TypeParam) param).typeSet().isBasic()) {
        spelling.out.append("*uint8");
      } else {
        spelling.type(shape);
      }
    }
    return spelling.out.toString();
  }

  /** The name that package reflect gives the type. */
  String typeName(NamedType type) {
    Spelling spelling = new Spelling(false);
    spelling.arguments(type.outerArgs(), type.typeArgs());
    return type.symbol().name() + spelling.out;
  }

  /** Writes types as Go does inside the brackets of an instance's name. */
  private final class Spelling {
    final StringBuilder out = new StringBuilder();
    private final boolean asSymbol;

    Spelling(boolean asSymbol) {
      this.asSymbol = asSymbol;
    }

    void arguments(List<Type> outer, List<Type> own) {
      if (!outer.isEmpty() || !own.isEmpty()) {
        out.append('[');
        list(outer, ",");
        out.append(outer.isEmpty() || own.isEmpty() ? "" : ";");
        list(own, ",");
        out.append(']');
      }
    }

    void type(Type type) {
      if (out.length() > MAX_SPELLING_LENGTH) {
        throw new InstantiationLimitException(
            "a type takes more than " + MAX_SPELLING_LENGTH + " characters to write out");
      }
      if (type instanceof NamedType named) {
        named(named);
      } else if (type instanceof PointerType pointer) {
        out.append('*');
        type(pointer.element());
      } else if (type instanceof SliceType slice) {
        out.append("[]");
        type(slice.element());
      } else if (type instanceof ArrayType array) {
        out.append('[').append(array.length()).append(']');
        type(array.element());
      } else if (type instanceof MapType map) {
        out.append("map[");
        type(map.key());
        out.append(']');
        type(map.value());
      } else if (type instanceof ChanType chan) {
        channel(chan);
      } else if (type instanceof FuncType func) {
        out.append("func");
        signature(func);
      } else if (type instanceof StructType struct) {
        fields(struct.fields());
      } else if (type instanceof InterfaceType iface) {
        methods(iface.methods());
      } else {
        out.append(Layout.typeKind(type).goName);
      }
    }

    private void named(NamedType named) {
      TypeSymbol symbol = named.symbol();
      out.append(asSymbol ? qualified(symbol) : printed(symbol));
      arguments(named.outerArgs(), named.typeArgs());
      SourceFile source = symbol.source();
      if (symbol.isPackageLevel() || source == null) {
        return;
      }
      if (asSymbol) {
        // Offsets differ between a library file and a declaration cut from it; lines do not.
        out.append('@').append(source.name().substring(source.name().lastIndexOf('/') + 1));
        out.append(':').append(source.line(symbol.pos()));
        out.append(':').append(source.column(symbol.pos()));
      } else {
        out.append('·').append(survey.numberOf(symbol));
      }
    }

    private void channel(ChanType chan) {
      out.append(chan.dir() == Expr.ChanDir.RECEIVE ? "<-chan" : "chan");
      out.append(chan.dir() == Expr.ChanDir.SEND ? "<- " : " ");
      boolean ambiguous =
          chan.dir() == Expr.ChanDir.BOTH
              && chan.element() instanceof ChanType inner
              && inner.dir() == Expr.ChanDir.RECEIVE;
      out.append(ambiguous ? "(" : "");
      type(chan.element());
      out.append(ambiguous ? ")" : "");
    }

    private void signature(FuncType func) {
      int plain = func.params().size() - (func.isVariadic() ? 1 : 0);
      out.append('(');
      list(func.params().subList(0, plain), ", ");
      if (func.isVariadic()) {
        out.append(plain > 0 ? ", ..." : "...");
        type(Layout.elementType(func.params().get(plain)));
      }
      int results = func.results().size();
      out.append(results > 1 ? ") (" : results > 0 ? ") " : ")");
      list(func.results(), ", ");
      out.append(results > 1 ? ")" : "");
    }

    private void fields(List<StructField> fields) {
      out.append("struct {");
      String separator = " ";
      for (StructField field : fields) {
        out.append(separator);
        separator = "; ";
        Type base = field.type() instanceof PointerType pointer ? pointer.element() : field.type();
        boolean namedByType =
            field.embedded()
                && base instanceof NamedType named
                && named.symbol().name().equals(field.name());
        if (!namedByType) {
          name(field.name(), field.pkg());
          out.append(field.embedded() ? " = " : " ");
        }
        type(field.type());
        if (!field.tag().isEmpty()) {
          out.append(' ').append(StringConstant.quote(field.tag()));
        }
      }
      out.append(fields.isEmpty() ? "}" : " }");
    }

    private void methods(List<FuncSymbol> methods) {
      out.append("interface {");
      String separator = " ";
      for (FuncSymbol method : methods) {
        out.append(separator);
        separator = "; ";
        name(method.name(), method.pkg());
        signature(method.signature());
      }
      out.append(methods.isEmpty() ? "}" : " }");
    }

    private void name(String name, GoPackage pkg) {
      String path = GoPackage.prefixOf(pkgPath(name, pkg));
      out.append(path).append(path.isEmpty() ? "" : ".").append(name);
    }

    private void list(List<Type> types, String separator) {
      for (int i = 0; i < types.size(); i++) {
        out.append(i == 0 ? "" : separator);
        type(types.get(i));
      }
    }
  }
}
